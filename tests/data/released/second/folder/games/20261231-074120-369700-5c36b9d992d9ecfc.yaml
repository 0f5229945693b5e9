format: 1
players: [Zoe, Mouse, Stella]
rules: {jokers: false, decks: auto, ranking: survivors_first, influences: {hearts: life, clubs: life, spades: life, diamonds: life}}
date: "2026-12-31T07:41:17+00:00"
seed: 2
occasion: tour easy_street
match:
  id: "20261231-074117-74644515"
  rounds: 1
  seats:
    - {look: 0}
    - {look: 1, bot: mouse, face: mouse}
    - {look: 2, bot: mouse, face: star}
guesses:
  made: [after 6 keep 2 3, after 9 lose 3, after 11 lose 2, after 12 lose 2 3, after 15 lose 3, after 17 lose 2, after 18 keep 2, after 18 lose 3, after 21 lose 3, after 23 lose 2, after 24 lose 2 3, after 27 lose 3, after 28 lose 2, after 30 lose 3, after 31 keep 2, after 32 keep 3, after 34 lose 2, after 35 lose 3, after 37 lose 2, after 39 lose 3, after 41 keep 3, after 42 lose 3, after 43 lose 3, after 44 keep 3, after 46 keep 3, after 48 keep 3, after 50 keep 3, after 51 lose 3, after 52 keep 3, after 53 lose 3]
moves: [draw 9C, draw AD, draw 4S, draw 4D, draw QH, draw 7S, draw 9H, draw 5H, last 5C, draw 10C,
        last 2C, last QC, draw 8C, draw 7H, last KC, draw JD, last 9C, last 9D, draw 2D, draw AS,
        last 3S, draw 5D, last 4H, last 2S, draw JC, draw 3D, last AD, last JS, draw 10D, last QH,
        last 8S, last 6S, draw 6H, last KH, last 9S, draw 3H, last 5S, draw 4D, last AD, draw 10H,
        last 2H, last AC, last 8D, last KD, draw 8H, last QS, draw 6D, last 7S, draw 3C, last 4C,
        last JH, last KS, last 7C, last AD]
