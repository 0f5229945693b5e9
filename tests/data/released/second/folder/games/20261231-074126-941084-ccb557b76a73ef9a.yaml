format: 1
players: [Zoe, Mouse, Bull, Viper]
rules: {jokers: false, decks: auto, ranking: most_cards}
date: "2026-12-31T07:41:25+00:00"
seed: 430994114
occasion: daily 2026-03-14
match:
  id: "20261231-074125-b6baec33"
  rounds: 1
  seats:
    - {look: 0}
    - {look: 1, bot: mouse}
    - {look: 2, bot: bull}
    - {look: 3, bot: viper}
guesses:
  made: [after 14 lose 2, after 14 keep 3, after 18 lose 2, after 18 keep 3, after 18 lose 4, after 21 keep 3 4, after 24 lose 2, after 24 keep 4, after 28 lose 2, after 28 keep 3, after 33 lose 2, after 33 keep 3, after 33 lose 4, after 38 keep 3 4, after 40 lose 2, after 40 keep 3, after 46 lose 2, after 46 keep 3, after 46 lose 4, after 52 keep 3, after 52 lose 4, after 53 lose 2, after 53 keep 3, after 58 keep 2 3, after 58 lose 4, after 63 keep 3, after 63 lose 4, after 64 lose 2, after 64 keep 3, after 65 lose 2, after 65 keep 3, after 65 lose 4, after 70 lose 2, after 70 keep 3]
moves: [draw QS, draw 4D, draw 9S, draw JD, draw 2H, draw 2S, draw 3S, draw AH, draw 2S, draw KC,
        draw 3H, draw 9S, draw 4H, draw 2D, draw KS, draw QH, last 4C, give 1, draw 10D, draw 6D,
        last 7S, draw 9H, draw QC, draw QD, draw 7C, draw AH, draw 5D, draw AD, draw 4S, draw KD,
        draw AS, draw JH, last 10S, draw 7D, draw 5C, draw AC, draw 8H, draw 3S, draw 3D, last KH,
        draw 10H, draw 9C, draw 6S, draw 2D, last 8C, give 2, draw JD, draw 3H, last 4D, name S,
        draw 9D, draw QS, last 4H, draw KC, draw 6C, draw 2S, draw 6H, last 9S, draw 7H, draw 5H,
        draw 2C, draw JS, draw 8D, last 5S, draw 10C, draw JC, draw 2H, last 8S, draw 3C, draw AD,
        last 3C, draw AD]
