# What a phone shows. Icons such as {hint} are not drawn there.
phone:
  # These are sent before the phone is let in, and take no values.
  page:
    title: Shliff Shloff
    name: Name
    character: Character
    join: Join
    code: Code
    enter: Enter
    retry: Play here
    moves: Your move
    row: Row  # what a screen reader calls the face-up cards
    standings: Standings
    help: Help
    close: Close
    sure: Sure? Tap again  # on "Give up my seat", after its first tap
    connecting: Looking for the game…
    lost: The connection is lost. Trying again…
    needs_code: Type the code that is on the big screen.
    wrong_code: That code is wrong or old. Type the one on the big screen, or scan again.
    too_many_tries: Too many wrong codes. Wait a minute, or scan the QR code.
    crowded: Too many phones are connected. Keep this page open, and you get in when one has left.
    removed: The host has removed you. To come back, scan again or type the new code.
    elsewhere: You are now playing in another tab.
    old_link: That QR code is old. Scan the one on the big screen, or type its code.
    "off": The host has switched phones off. Keep this page open, and it goes on when they are back on.
    visit_over: Thanks for playing! To play again, scan again or type the code.
    idle: Your phone was idle, and made room for another. To play, scan again or type the code.

  welcome: Take a seat
  late: A game is on
  late_note: You can play from the next round.
  name_taken: Someone already has that name. Choose another.
  name_lost: That player's phone is away. If it is you, tap the button with your name once it appears. If not, choose another name.
  name_unreadable: The big screen cannot show that name. Use letters or digits.
  full: Every seat is taken
  full_note: Keep this page open. You can join as soon as somebody leaves.
  change: Change  # opens the form with the name and the character again
  changing: Your name and character
  play_as: Play as {name}  # takes the seat of a friend, or one's own, whose phone is lost
  rounds: "Rounds: {n}"
  jokers_on: "Jokers: On"
  jokers_off: "Jokers: Off"
  next_game: You play when a seat is free
  busy: Look at the big screen
  busy_note: The host is setting things up.
  continue: Continue the last game
  play: Play
  seated: You're in!
  ready: Ready
  not_ready: Hold on
  leave: Give up my seat
  waiting: Waiting for {n} more
  starting: Starting in {n}
  next_round: You play next round
  your_turn: Your turn!
  turn: "{name}'s turn"
  opening: Who starts?
  paused: Paused
  away: A bot is playing for you
  back: I'm back
  missing: Waiting for {name}
  missing_note: Their phone or controller has dropped out.
  skip: Skip  # hurries an animation
  player: "{name}"  # a line of the standings
  won: You win!
  pile: "{n} cards"
  pile_one: "{n} card"
  place: Place {n} of {of}
  busted: Busted
  seconds: "{n} s left"

  # What has just happened to the phone's own player. {n} is a number of cards.
  news:
    earlier: "Earlier:"  # stands before the rest, once somebody else has moved
    kept: "You keep the row: +{n}."
    gave: "{name} gets your row of {n}."
    got: "{name} gave you the row: +{n}."
    share: "{name} drew the Ace, and you get a share of the row: +{n}."
    struck: "{name} hit you with DEATH."
    survived: You survived DEATH.
    busted: You drew the Ace, and are busted. You keep your pile.
    lost: You drew the Ace, and lose the row.

  ending:  # a part of the help
    title: How it ends
    text: Whoever busts is out of the game. It ends when the bank, the cards still to be drawn, is empty, or everyone is out.

  question: Will {name} keep any cards?
  keep: Keep
  lose: Lose
  right: "Right! {n} in a row"
  right_one: Right!
  wrong: Not this time
  points: "{n} right guesses"
  points_one: "{n} right guess"
  cheer: Cheer
  boo: Boo

  # Each move's button, and what it would do.
  draw: Draw
  draw_does: A longer row. Any card may be the Ace, which busts you.
  last: The last card
  last_does: One more card, and its suit ends the turn
  death: Draw {n}
  death_does: Keep them all, unless the Ace comes
  final: Take it
  final_does: The last card is safe
  go_on: Play on
  go_on_does: Your turn goes on
  stop: "Stop as {suit} {influence}"
  give: Give to {name}
  give_does: "Pile: {pile} → {n}"
  name: Name {suit}
  name_does: "{n} left in the bank"
  name_odds: "{n}% to find it"
