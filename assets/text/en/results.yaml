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
  secret: "?"
  place: "{place} place: {name}"
  place_tied: A tie for {place} place
  suspense: And the winner is…
  survivors_first: Whoever busted ranks below every survivor
  upset: "{other} had {cards} but busted. {name} survived, and ranks higher."
  match_rule: Most rounds wins, then most cards
  match_so_far: "The match after round {n} of {of}: most rounds, then most cards"
  remark: {n1: Never in doubt!, n2: All skill!, n3: Shliff shloff!, n4: "Who's next?"}
  seed: Seed {n}
  busted: busted
  rounds: "{n} rounds"
  rounds_one: "{n} round"
  chart: Piles, turn by turn
  rematch: Rematch
  same: Same deal again
  change: Change players or rules
  jokers: Now try jokers!
  next: Next round
  menu: Menu
  onward: Continue

award:
  longest_row: Longest row
  narrowest_escape: Narrowest escape
  narrowest_escape_by: "{name}: 1 in {n}"
  biggest_haul: Biggest haul
  most_generous: Most generous
  cards: "{name}: {n} cards"
  cards_one: "{name}: 1 card"
