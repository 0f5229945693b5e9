format: 1
players: [Ada, Bo]
rules: {jokers: false, decks: auto, ranking: survivors_first}
date: "2026-12-25T09:12:12+00:00"
seed: 21
match:
  id: "20261225-091212-aabacfe0"
  rounds: 1
  seats:
    - {look: 0}
    - {look: 1}
moves: [draw 7H, draw 9S, draw 8S, draw 6C, draw 9C, draw 10S, draw 7H, draw 10C, draw 3D, draw 3S,
        draw AH, draw 6C, last 5D, name S]
