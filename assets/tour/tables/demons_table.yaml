format: 1
theme: ember
rules:
  jokers: true
  influences: {clubs: death}
rivals:
  - demon
  - {face: flame, bot: shark, wears: horns}
  - {face: viper, wears: horns}
goals:
  pile: 20
  lead: 8
