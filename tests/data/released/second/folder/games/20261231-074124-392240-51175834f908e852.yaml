format: 1
players: [Zoe, Tiddles, Bull]
rules: {jokers: false, decks: auto, ranking: survivors_first}
date: "2026-12-31T07:41:22+00:00"
seed: 6
occasion: tour mine
match:
  id: "20261231-074122-03a016a5"
  rounds: 1
  seats:
    - {look: 0}
    - {look: 4, bot: viper, face: cat, wears: top_hat}
    - {look: 1, bot: bull, face: bull}
guesses:
  made: [after 6 keep 3, after 9 keep 2, after 12 keep 2 3, after 16 keep 3, after 20 keep 2, after 29 keep 2 3, after 32 keep 3, after 35 lose 2, after 40 keep 2 3, after 43 keep 3, after 50 lose 2, after 55 lose 2, after 55 keep 3, after 58 lose 2, after 59 lose 2, after 59 keep 3]
moves: [draw 6H, draw 3H, draw AH, draw KS, draw KD, draw 7C, draw 2D, draw 9H, last 10S, draw 4D,
        draw 5D, draw 3S, draw 3D, draw 7H, last QC, give 2, draw 4S, draw 10D, last KC, give 1,
        draw 5C, draw JC, draw 9D, draw JD, draw QS, draw QD, name D, draw AC, draw 8D, draw 6C,
        draw 8C, last AS, draw KS, draw 3H, draw KD, draw 7C, draw AH, draw JH, draw JS, draw 6H,
        draw 7S, draw 8H, last 4H, draw 5S, draw 2C, draw 2S, draw 6S, draw 7D, draw 9C, draw AD,
        draw QH, draw 10H, draw 6D, draw 3C, draw 2H, draw 4C, draw 8S, last 10C, draw AD, draw 9S,
        draw KH, last 5H, draw AD]
