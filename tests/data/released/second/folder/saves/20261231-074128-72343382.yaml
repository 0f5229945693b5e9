format: 1
players: [Zoe, Viper]
rules: {jokers: false, decks: auto, ranking: survivors_first}
date: "2026-12-31T07:41:28+00:00"
seed: 305854450
occasion: daily 2026-03-15
match:
  id: "20261231-074128-72343382"
  rounds: 1
  seats:
    - {look: 0}
    - {look: 1, bot: viper}
guesses:
  made: [after 2 keep 2]
moves: [draw 10D, draw 2C, draw 8C]
