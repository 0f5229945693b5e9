format: 1
theme: ember
rules:
  decks: 2
  influences: {hearts: death, clubs: death, diamonds: death}
rivals:
  - {face: flame, bot: shark}
  - {face: rocket, bot: steady}
goals:
  death: 8
  pile: 35
# Games that began before the table was made smaller keep their goals.
formerly:
  seats: 5
  goals: {death: 8, pile: 21}
