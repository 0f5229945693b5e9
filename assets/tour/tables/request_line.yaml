format: 1
theme: neon
rivals:
  - {face: tune, bot: steady}
  - mouse
goals:
  summons: 1
  haul: 3
