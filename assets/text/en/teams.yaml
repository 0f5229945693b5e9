# A team at the table. {names} is a list of people, and {move} is a button's label, such as DRAW.
teams:
  captain: "Captain: {name}"  # who breaks a tie
  vote: Time to vote!  # on a phone, and spoken
  tie: "{name} breaks a tie."  # on a phone, and spoken
  wanted: "{names} wanted: {move}"
  voted: "{name}: {move}."  # spoken
  votes: "× {n} ·"  # on a phone, after a move: how many have voted for it

# The captions of "Teach us".
teach:
  goal: Survive, and build the biggest pile. Each turn, you draw cards into a row.
  stop: "The team votes: DRAW for a longer row, or THE LAST CARD, whose suit decides who gets the row."
  guess: "♥ is LIFE: the row is kept. Whoever waits guesses Keep or Lose, with ← and → or on a phone."
  armed: Two ♥ side by side arm the suit. One more ♥ ends the turn.
  ace: Why ever stop? The Ace of ♦ is in the bank. Watch this greedy row…
  busted: The Ace! The row is lost and the team is out, but keeps its pile. Now you are ready.
