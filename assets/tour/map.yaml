# The Tour's map. docs/tour.md explains it, and how to add a table of your own.
format: 1

# The files in tables/ that lie on the road, in order, and the stars that open each.
road:
  easy_street: 0
  gift_shop: 1
  dark_alley: 3
  request_line: 5
  rooftop_duel: 7
  launch_pad: 9
  fun_fair: 12
  rush_hour: 14
  deep_water: 16
  wishing_well: 18
  flotsam: 20
  eel_cave: 22
  ghost_ship: 24
  turning_tide: 26
  low_tide: 28
  feeding_time: 30
  stampede: 32
  drought: 34
  seance: 36
  snake_pit: 38
  furnace: 40
  full_house: 42
  three_fins: 44
  demons_table: 46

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

# The prize for winning at the last table.
last_prize: caged
