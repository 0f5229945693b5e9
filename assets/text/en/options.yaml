setting:
  players: Seats
  jokers: Jokers
  decks: Decks
  ranking: Who wins
  rounds: Rounds
  length: Length
  turn_timer: Turn timer
  theme: Table
  fullscreen: Fullscreen
  speed: Speed
  full_show: Full show  # bots' turns and the ceremony are not cut short
  music_volume: Music
  effects_volume: Effects
  reduced_motion: Reduced motion
  high_contrast: High contrast
  larger_text: Larger text
  odds: Show the odds
  guesses: Guess while waiting
  speech: Speech
  rumble: Pad rumble

rules:
  title: House rules
  auto: To suit the seats
  seconds: "{n} seconds"
  survivors_first: Survivors first
  most_cards: Most cards
  full: Full  # a game's length
  quick: Quick
  about:
    rounds: A match goes to the most rounds won, then the most cards.
    turn_timer: When it runs out, the game makes a sensible move for the player.
    jokers: A joker is either suit of its colour. Newcomers should start without them.
    decks: More decks make a longer game. There is only ever one Ace.
    length: A quick game has a deck fewer, from five seats up.
    ranking: Whether a busted player's bigger pile can beat a survivor's.
    back: New rules apply from the next match.
