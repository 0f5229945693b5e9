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
    - {look: 9, device: keys3}
    - {look: 2, bot: shark}
moves: [draw KD, draw 6D, draw KC, draw AS, draw QD, draw 9H, draw 3D, draw 6D, last 10H, draw 7C,
        draw 9S, last 4H, draw 4C, draw 3H, last JD, name S, draw AH, draw KH, draw JH, draw 4D,
        draw 8S, draw 9H, draw AS, draw 5S, draw 5H, draw QD, draw BJ, continue, draw 6C, last 2C,
        give 3, draw 5D, draw JC, last 2S, draw 7H, draw 2D, draw QH, draw 6S, draw AC, last 8C,
        give 4, draw 7D, draw KS, draw JH, draw 10D, draw 10C, draw JS, draw 5C, draw RJ, draw KD,
        draw 7S, draw 8D, stop D, name C, draw 9D, draw JD, draw 10S, draw AD, draw 6H, draw 4C,
        last 3H, draw QC, draw AH, last 4S, draw 3C, draw QS, draw 10S, last JD, name H, draw 8H,
        draw AD, draw KH, draw AD, draw 9C, draw AD, draw KC, last 3S, draw KH, draw 2H, draw AD]
