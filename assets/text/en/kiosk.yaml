kiosk:
  press: PRESS TO PLAY
  press_tap: TOUCH TO PLAY
  closed: "Closed for now. Opening hours: {hours}"
  tagline: Push your luck. Dodge the Ace.
  sit: Take a seat!
  sit_how: Press again to sit down.
  sit_tap: Touch a seat to sit down.
  vacant: Press to join
  vacant_tap: Touch to join
  vacant_hold: Touch and hold to join
  another_go: That was over too soon, {name}. Have another go!
  gives_way: Is someone else waiting? If they join now, the game is theirs.
  goal: The most cards wins. Beware the Ace of ♦!
  friends_hold: "Friends: press your own button, or hold {key} to share. Bots fill the rest."
  friends_hold_seat: Friends can touch and hold an empty seat to join. Bots fill the rest.
  start: Start now
  still_there: Still there? Press a button. {n}
  still_there_tap: Still there? Touch the screen. {n}
  your_turn: "Still there, {name}? Your move: {n} s"
  in_progress: A game is under way. You can play when it is over.
  scores: High scores
  today: Today
  yesterday: Yesterday
  all_time: All time
  high_score: High score!
  scored: "{name}: {n} cards"
  scored_one: "{name}: 1 card"
  initials_how: "{up} and {down} change the letter, and {key} keeps it."
  initials_type: "Type your initials, or change them with ↑ ↓. {key} keeps them."
  initials_letters: Initials are letters from A to Z.
  initials_phone: Enter your initials on your phone.
  initials_grid: Touch three letters.
  blocked: Not those letters, please. Choose others.
  caption:
    goal: "{hint} The biggest pile of cards wins."
    draw: "{hint} DRAW to make your row longer."
    last: "{hint} Call THE LAST CARD, and its suit decides who gets the row."
    armed: "{hint} A pair arms its suit: one more ends the turn."
    ace: "{hint} Draw the Ace of ♦ and you are busted!"

operator:
  title: Operator
  pin: Enter the PIN
  wrong: That is not the PIN.
  games: Games
  visitors: Visitors
  finished: Finished
  median: Median visit
  best: Best score
  seconds: "{n} s"
  nothing: "–"
  total: "Games in all: {n}"
  entry: "{name}  {n}"
  list: Collect or strike an entry
  strike: Strike this entry
  strike_sure: Press again to strike it for good
  no_entries: There are no entries.
  close: Close this panel
  reset: Reset the high scores
  quit_sure: Press again to quit
  reset_sure: Press again to empty every board
  was_reset: The scores are reset
  quit: Quit the kiosk
  no_pin: "To erase scores, set a PIN of your own in settings.yaml, and restart the kiosk:"
  quit_how: To quit, hold the Esc key for {n} s.
