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
  # Under The Tour, once the player has a star.
  stars: "{n} stars so far"
  stars_one: 1 star so far
  daily: Daily deal
  about_daily: A new twist every day
  # Under Daily deal. Playing today would make the streak {x} days long.
  streak: "Keep your streak: day {x}"
  # Under Daily deal, once it is played. The place is a word such as "2nd".
  today: "Today: {place} of {seats}"
  more: More
  rivals: Name and rivals
  help: How to play
  unfinished: Unfinished games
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
  new: New player
  name_yourself: Name yourself
  rename: Rename
  edit: Edit profile
  character: Character
  done: Done

again:
  again: Again  # a button after busting, which deals a new game
  skip: Skip  # beside it: to the results
  restart: Restart
  won: You won that game after all!
  let_go: Your turn! Stop pressing for a moment, then choose.
  ask:
    question: Restart for everyone?
    outcome: This match ends, and the same players start a new one.
    action: Restart
