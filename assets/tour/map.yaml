# The Tour's map. docs/tour.md explains it, and how to add a table of your own.
format: 1

# The files in tables/ that lie on the road, in order, and the stars that open each.
road:
  easy_street: 0
  gift_shop: 1
  dark_alley: 2
  request_line: 4
  rooftop_duel: 6
  launch_pad: 8
  fun_fair: 10
  rush_hour: 12
  deep_water: 14
  wishing_well: 16
  flotsam: 18
  eel_cave: 20
  ghost_ship: 22
  turning_tide: 24
  low_tide: 26
  feeding_time: 28
  stampede: 30
  drought: 32
  seance: 34
  snake_pit: 36
  furnace: 38
  full_house: 40
  three_fins: 42
  demons_table: 44

# The card backs and things to wear, and the stars that unlock each.
prizes:
  party_hat: 2
  sunset: 5
  shades: 9
  circuit: 13
  propeller: 17
  waves: 21
  moustache: 26
  scales: 31
  pirate_hat: 36
  lava: 42
  top_hat: 48
  horns: 54
  gold: 62
