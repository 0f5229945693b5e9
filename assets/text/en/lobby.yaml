lobby:
  title: Who's playing?
  how: "To join, press a button on a pad or stick, or one of these keys: {keys}"
  how_no_keys: Press a button on any pad or stick to take a seat.
  vacant: Press a button to join
  starting: Starting in {n}
  ready: READY!
  when_ready: Press {key} when ready
  tap_when_ready: Tap here when ready
  shares: "Shares: {device}"
  open: "Free: press to join\nor it shares {device}"
  friend: Add a friend
  friend_how: who shares with you
  bot: Add a bot
  jokers: "Jokers: {on}"
  rounds: "Rounds: {n}"
  clear: Remove free seats
  keys: "{ready}\n{moves} to choose"
  go: Ready
  name_tool: Aa
  spelling: "{keep} done, {rub} erase"
  tool: {name: Change name, look: Change look, earlier: Play earlier, later: Play later, remove: Remove seat}

naming:
  title: Your name
  how: Type it, and press Enter.
  cancel: Cancel
  space: Space
  erase: Erase
  done: Done
  undrawable: Our fonts cannot draw that character. Latin, Greek and Cyrillic letters work.
  too_long: A name has room for {n} letters.
  taken: Someone already has that name. Choose another.
  empty: A name needs at least one letter.
