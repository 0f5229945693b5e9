format: 1
players: [Ada, "Зоя", Shark]
rules: {jokers: false, decks: auto, ranking: survivors_first}
date: "2026-12-25T09:12:12+00:00"
seed: 11
match:
  id: "20261225-091212-5aeb2678"
  rounds: 1
  seats:
    - {look: 4, device: keys1}
    - {look: 7, device: keys2}
    - {look: 2, bot: shark}
moves: [draw 8H, draw 9S, draw KH, draw 4C, draw KD, draw 3S, draw 8S, draw 5H, last AH, draw KC,
        draw 4H, draw 10S, draw AD, draw 9C, draw QS, last QD, name S, draw 5C, draw 2H, draw 9D,
        draw AC, draw QS, last 9D, name S, draw KS, draw AD, draw 9H, draw JS, last JD, name C,
        draw 7D, draw QD, draw 9C, draw KH, draw 2S, last 7C, draw 6C, draw QH, last 2C, draw JC,
        draw 7H, last AS, draw 2D, draw 3S, draw 3D, draw 9S, draw 8H, last 10C, draw 5S, draw 10S,
        last JH, draw 10D, draw 3C, last 7S, draw 5D, draw 8D, draw 6D, draw 6S, draw 10H, last 5C,
        draw 6H, draw 8C, last KD, name H, draw 4D, draw 4S, draw 4C, draw QC, draw 6H, last 3H,
        draw 8C, draw 4C, last 4D, name S, draw KD, draw 4S, last AD]
