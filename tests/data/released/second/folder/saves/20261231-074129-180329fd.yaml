format: 2
players: [Zoe, Tiddles, Bull]
rules: {jokers: false, decks: auto, ranking: survivors_first}
date: "2026-12-31T07:41:29+00:00"
seed: 8
occasion: tour mine
match:
  id: "20261231-074129-180329fd"
  rounds: 1
  seats:
    - {look: 0, wears: party_hat}
    - {look: 4, bot: viper, face: cat, wears: top_hat}
    - {look: 1, bot: bull, face: bull}
  stand_in_from: 30
guesses:
  made: [after 3 keep 2, after 9 keep 2 3, after 15 keep 3, after 21 lose 2, after 30 lose 2, after 30 keep 3]
moves: [draw 9S, draw KC, draw 6D, draw 2S, draw 3H, draw 9D, draw 2C, draw KS, last 5S, draw QD,
        draw 10H, draw 10D, draw 5H, draw JH, draw AS, draw JS, draw 8C, draw QS, draw 3D, last 4C,
        give 3, draw KC, draw QH, draw 7S, draw 6H, draw JD, draw 5C, last 7D, name S, draw 6S,
        draw KH]
