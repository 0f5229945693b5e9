format: 1
players: ["No", "007"]
rules: {jokers: true, decks: auto, ranking: survivors_first}
date: "2026-12-25T09:12:12+00:00"
seed: 12
match:
  id: "20261225-091212-6194be17"
  rounds: 1
  seats:
    - {look: 0}
    - {look: 1, bot: mouse}
moves: [draw 3D, draw AS, draw AS, draw AC, last 6C, draw 3S, last 7D, name H, draw 4H, draw 10H,
        draw 5D, last JH, draw 7H, last 4C, draw 2D, draw 7C, last JD, name S, draw 2S, draw QC,
        last 9H, draw KC, draw 5H, last AH, draw 10D, last 6H, draw 8S, draw 3C, last 8C, last 5C,
        draw 2C, draw 9C, last 4S, draw 3H, draw 3D, draw JS, draw KH, draw 6S, last 9D, name S,
        draw 9S, last 5S, draw RJ, last JC, draw QD, draw 6D, last QS, draw BJ, draw KS, draw 8H,
        draw AD, last QH, last 10C, last 8D, name S, draw 10S, last 2H, last KD, name S, draw 7S,
        last AD]
