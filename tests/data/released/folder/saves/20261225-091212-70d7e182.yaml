format: 1
players: [Ada, "Зоя", Cy, Shark]
rules: {jokers: true, decks: auto, ranking: survivors_first}
date: "2026-12-25T09:12:12+00:00"
seed: 23
match:
  id: "20261225-091212-70d7e182"
  rounds: 3
  seats:
    - {look: 4, device: keys1}
    - {look: 7, device: keys2}
    - {look: 9, device: keys3, away: true}
    - {look: 2, bot: shark}
  earlier:
    - {piles: [13, 13, 17, 11], winners: [4]}
  waiting:
    - {name: Di, look: 5, device: keys4}
moves: [draw 5H, draw 9C, draw 10H, draw QH, draw BJ, draw 8C, draw KS, draw 7C, draw QC, draw 7D,
        draw QD, draw 3C, draw 8D, draw 2D]
