format: 1
theme: neon
rivals:
  - bull
  - {face: bolt, bot: steady}
  - {face: planet, bot: steady}
  - {face: cat, bot: mouse}
  - {face: tune, bot: random}
  - {face: rocket, bot: mouse}
goals:
  outlast: 3
  haul: 4
