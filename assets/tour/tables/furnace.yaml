format: 1
theme: ember
rules:
  influences: {hearts: death, clubs: death, diamonds: death}
rivals:
  - {face: flame, bot: shark}
  - viper
  - bull
  - {face: rocket, bot: steady}
goals:
  death: 8
  pile: 21
