format: 1
players: [Ada, Mouse, Bull, Viper]
rules: {jokers: true, decks: 2, ranking: most_cards, influences: {hearts: life, clubs: death, spades: death, diamonds: summon}}
date: "2026-12-25T09:12:12+00:00"
seed: 22
match:
  id: "20261225-091212-8d1f2c0d"
  rounds: 1
  seats:
    - {look: 4, device: keys1}
    - {look: 0, bot: mouse}
    - {look: 1, bot: bull}
    - {look: 2, bot: viper}
moves: [draw 4H, draw KC, draw 4D, draw 2D, draw AH, draw 6D, draw 2D, draw 8H, last 8D, name S,
        draw 2C, draw 3D, draw 5S, draw 7D]
