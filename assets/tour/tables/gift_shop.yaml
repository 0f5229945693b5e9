format: 1
theme: neon
rules:
  influences: {spades: life, diamonds: life}
rivals:
  - {face: star, bot: mouse}
  - mouse
goals:
  gifts: 1
  pile: 6
