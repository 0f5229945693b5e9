format: 1
theme: neon
rules:
  ranking: most_cards
rivals:
  - {face: rocket, bot: bull}
  - {face: tune, bot: steady}
  - mouse
goals:
  pile: 10
  above: 1
