prize:
  thanks: Thanks for playing!
  again: Play again
  code: Your claim code
  photo: Take a photo now. If your score wins, you will need this code.
  # Under a claim code. The place is "1st", "2nd" and so on.
  so_far: "{place} today, so far"
  on_phone: Your claim code is on your phone
  # {code} is the six letters with which a prize is claimed.
  yours: "Your claim code: {code}"
  screenshot: Take a screenshot now. If your score wins, you will need this code.
  # Stays on the phone after the visit. {code} is the six letters that claim a prize.
  kept: "Claim code for a score of {x}: {code}"
  # Asked when nobody enters initials. The next two are the answers.
  whose: Still there? Is this your score?
  mine: Yes, it is mine
  not_mine: No, skip it
  new_game: Someone new? Start here
  new_game_down: Someone new? Press ↓
  check: Check a claim code
  unknown: No score has this code.
  # {day} is a date, such as 2026-03-14.
  place: "{place} on the board of {day}"
  place_today: "{place} today"
  tied: An earlier entry wins the tie
  no_place: No longer on the board
  struck: Struck or banned
  waiting: Not collected yet
  collected: Already collected
  collect: Mark as collected
  undo: Mark as not collected
