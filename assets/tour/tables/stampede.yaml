format: 1
theme: ember
rivals:
  - bull
  - {face: rocket, bot: bull}
  - {face: bolt, bot: bull}
  - {face: flame, bot: bull}
goals:
  row: 9
  outlast: 3
