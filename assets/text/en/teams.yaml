# A team at the table. {names} is a list of people, and {move} is a button's label, such as DRAW.
teams:
  captain: "Captain: {name}"  # who breaks a tie
  wanted: "{names} wanted: {move}"
  voted: "{name}: {move}."  # spoken
  votes: "× {n} ·"  # on a phone, after a move: how many have voted for it

# The captions of "Teach us".
teach:
  goal: The biggest pile of cards wins. Each turn, you draw cards into a row.
  stop: "Vote! DRAW for a longer row, or stop with THE LAST CARD: its suit decides who gets the row."
  guess: "♥ is LIFE: the row is kept. While you wait, guess Keep or Lose with ← and →, or on your phone."
  armed: Two ♥ side by side arm the suit. One more ♥ ends the turn. Vote!
  ace: Why ever stop? The Ace of ♦ is in the bank. Watch this greedy row…
  busted: The Ace! The row is lost and the team is out, but keeps its pile. Now you are ready.
