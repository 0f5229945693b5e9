format: 1
theme: neon
rivals:
  - bull
  - {face: bolt, bot: mouse}
  - {face: cat, bot: mouse}
  - {face: rocket, bot: mouse}
goals:
  outlast: 2
  haul: 5
# Games that began before the table was made smaller keep their goals.
formerly:
  seats: 7
  goals: {outlast: 3, haul: 4}
