format: 1
theme: ember
rules:
  influences: {hearts: gift}
rivals:
  - {face: cactus, bot: shark}
  - bull
  - {face: cat, bot: steady}
goals:
  pile: 16
  haul: 5
