format: 1
theme: neon
rules:
  influences: {diamonds: life}
rivals:
  - {face: ghost, bot: mouse}
  - {face: star, bot: mouse}
goals:
  death: 3
  survive: 1
