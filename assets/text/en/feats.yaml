# An achievement's {goal} is filled in by the game.
feat:
  first_game: {name: First game, about: Finish a game.}
  first_win: {name: Top of the pile, about: Win a game.}
  long_row: {name: One more card, about: "Draw a row of {goal} in your own turn, and miss the Ace."}
  huge_row: {name: No brakes, about: "Draw a row of {goal} in your own turn, and miss the Ace."}
  reaper: {name: Reaper, about: Bust another player with your DEATH.}
  generous: {name: Too kind, about: "Give a GIFT of {goal} cards or more."}
  summoner: {name: Summoner, about: "Win {goal} cards or more with one SUMMON."}
  survivor: {name: Not today, about: "Survive a DEATH of {goal} cards or more."}
  big_haul: {name: Armful, about: "Earn {goal} cards at once."}
  big_pile: {name: Skyscraper, about: "Build a pile of {goal} cards."}
  close_shave: {name: Close shave, about: "In your own turn, miss the Ace in a bank of {goal} cards or fewer."}
  ghost_win: {name: From beyond, about: Win a game in which you busted.}
  last_standing: {name: Last one standing, about: "Win as the only survivor at a table of {goal} or more."}
  bad_start: {name: Short visit, about: Bust on your very first card.}
  joker: {name: Last laugh, about: Choose to end your turn when a joker lets you.}
  photo_finish: {name: By a whisker, about: Win by a single card.}
  comeback: {name: Comeback, about: "Win after being {goal} cards behind."}
  all_influences: {name: All four, about: "End turns with LIFE, GIFT, DEATH and SUMMON in one game."}
  shark_hunter: {name: Shark hunter, about: "Beat Shark, one against one."}
  crowd: {name: Crowd pleaser, about: "Win at a table of {goal} or more."}
  daily_win: {name: Your day, about: Win a daily deal at the first attempt.}
  daily_regular: {name: Dear diary, about: "Finish {goal} different daily deals."}
  streak: {name: Warming up, about: "Play the daily deal {goal} days in a row."}
  long_streak: {name: On fire, about: "Play the daily deal {goal} days in a row."}
  stargazer: {name: Stargazer, about: "Earn {goal} stars on the Tour."}
  demon_tamer: {name: Demon tamer, about: Beat the demon at the end of the Tour.}
  regular: {name: Regular, about: "Finish {goal} games."}
  champion: {name: Champion, about: "Win {goal} games."}
  veteran: {name: Old hand, about: "Finish {goal} games."}

news:
  achievement: "Achievement for {name}"
  achievement_shared: "Achievement for {n} players"
  best: "Personal best for {name}"
  best_shared: "Personal best for {n} players"
  row: A row of {n} cards
  haul: "{n} cards at once"
  pile: A pile of {n} cards

profile:
  count: "{n} of {of} achievements. Choose a medal to see what it is for."
  earned: "{name}: {about}"
  not_earned: "Still to earn. {name}: {about}"
  on_the_way: "Still to earn. {name}: {about} So far: {n}."
  working: Going over the games…
  axis: The last {n} games, from oldest to latest
  axis_one: One game so far
