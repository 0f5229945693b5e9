format: 1
theme: ember
rivals:
  - viper
  - {face: cactus, bot: viper}
  - {face: cat, bot: viper}
  - {face: ghost, bot: viper}
goals:
  survive: 2
  lead: 7
# Games that began before the table was made smaller keep their goals.
formerly:
  seats: 6
  goals: {survive: 2, lead: 7}
