replay:
  none: Finished games appear here, ready to watch again.
  waiting: These games have not been read from the disk yet.
  won: "{name} won with {n}"
  tied: A shared win, with {n} each
  unfinished: An unfinished game
  seats: "{n} seats"
  # The place is a word such as "2nd".
  place: "{name}: {place} of {seats}"
  position: Move {n} of {of}
  back: Previous
  forth: Next
  play: Play
  pause: Pause

statistics:
  none: Finish a game, and everyone's figures appear here.
  counting: Still counting…
  games: Games
  wins: Wins
  best_pile: Best pile
  longest_row: Longest row
  busts: Busts
  right_guesses: Right guesses
  stars: Tour stars
  streak: Best streak
  haul: Best haul
  best_guesser: Best guesser
