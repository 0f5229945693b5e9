results:
  counting: Counting the piles…
  game_won: "{name} wins!"
  game_tied: "{name} & {other} share the win!"
  game_tied_many: "{players} players share the win!"
  round_won: "{name} takes round {n}!"
  round_tied: "{name} & {other} share round {n}!"
  round_tied_many: "{players} players share round {n}!"
  match_won: "{name} wins the match!"
  match_tied: "{name} & {other} share the match!"
  match_tied_many: "{players} players share the match!"
  survivors_first: Survivors rank first, then the bigger pile
  most_cards: The biggest pile wins
  seed: Seed {n}
  busted: busted with {n}
  survived: survived with {n}
  out: busted
  in: survived
  match: Match standings
  rounds: rounds
  rounds_one: round
  won: Rounds
  total: Cards
  tonight: Tonight
  chart: Piles, turn by turn
  rematch: Rematch
  same: Same deal again
  jokers: Now try jokers!
  next: Next round
  menu: Menu
  onward: Continue

award:
  longest_row: Longest row
  longest_row_by: "{name}, {n}"
  narrowest_escape: Narrowest escape
  narrowest_escape_by: "{name}, 1 in {n}"
  biggest_haul: Biggest haul
  biggest_haul_by: "{name}, {n}"
  most_generous: Most generous
  most_generous_by: "{name}, {n}"
