menu:
  continue: Continue
  two_names: "{name}, {other}"
  and_others: "{name} and {n} others"
  occasion:
    daily: "{name}'s daily deal"
    tour: "{name}'s Tour"
  friends: Play with friends
  bots: Quick game
  against: "{name} against {n} bots"
  against_one: "{name} against a bot"
  tour: The Tour
  about_tour: Win your way to the demon
  daily: Daily deal
  about_daily: A new twist every day
  more: More
  rivals: Name and rivals
  help: How to play
  replays: Replays
  statistics: Statistics
  options: Options
  quit: Quit
  tutorial: New? Learn it in a minute

quick:
  start: Play
  difficulty: Difficulty
  easy: Easy
  normal: Normal
  hard: Hard
  own: Your mix
  you: Change your name or character.

player:
  title: Who is playing?
  about: Stars, streaks and achievements belong to the name.
  new_name: New name
  character: Character
  done: Done
