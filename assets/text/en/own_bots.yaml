# A bot that the player wrote. {bot} is its name on the command line, such as mine:careful.
own_bot:
  absent:
    title: "{name} is not here"
    why: Seat {seat} belongs to your bot {bot}, which is not loaded.
  failed:
    title: "{name} is stuck"
    why: Your bot {bot} failed in seat {seat}, at move {move}. The terminal says why.
  how: To play on with it, start the game with --seats {bot} and choose Continue.
  stand_in: Let a stand-in play
