format: 1
theme: neon
rules:
  influences: {clubs: life, spades: life, diamonds: life}
rivals:
  - mouse
  - {face: star, bot: mouse}
goals:
  calls: 3
  pile: 10
