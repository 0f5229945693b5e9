prize:
  thanks: Thanks for playing!
  again: Play again
  code: Your claim code
  photo: Take a photo now. It is shown only once.
  yours: "Your claim code: {code}"
  screenshot: Take a screenshot now. It is shown only once.
  new_game: Someone new? Start here
  new_game_down: Someone new? Press ↓
  check: Check a claim code
  unknown: No score has this code.
  place: "{place} on the board of {day}"
  no_place: "No longer on the board of {day}"
  waiting: Not collected yet
  collected: Collected
  collect: Mark as collected
  undo: Mark as not collected
  another: Check another code
