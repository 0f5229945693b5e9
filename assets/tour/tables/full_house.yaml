format: 1
theme: ember
rules:
  jokers: true
  decks: 1
  ranking: most_cards
rivals:
  - {face: planet, bot: shark}
  - {face: star, bot: steady}
  - {face: moon, bot: mouse}
  - {face: tune, bot: steady}
goals:
  above: 3
  haul: 7
# Games that began before the table was made smaller keep their goals.
formerly:
  seats: 12
  goals: {above: 8, haul: 8}
