menu:
  continue: Continue
  two_names: "{name}, {other}"
  and_others: "{name} and {n} others"
  friends: Play with friends
  bots: Play against bots
  help: How to play
  replays: Replays
  statistics: Statistics
  options: Options
  quit: Quit
  tutorial: New? Learn it in a minute
