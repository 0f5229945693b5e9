format: 1
players: [Ada, "Бо"]
rules: {jokers: false, decks: auto, ranking: survivors_first}
date: "2026-12-31T07:41:35+00:00"
seed: 3
match:
  id: "20261231-074135-f39b0441"
  rounds: 1
  seats:
    - {look: 0, device: phone1}
    - {look: 1, device: phone2}
moves: [draw 3C, draw 6H, draw 6S, draw AC, draw KH, draw 5D, draw 7D]
