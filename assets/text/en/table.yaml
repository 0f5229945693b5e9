table:
  turn: "{name}'s turn"
  cards: CARDS
  cards_one: CARD
  gain: +{n}
  to_beat: TO BEAT
  away: "BOT · {key}"
  away_tap: BOT · TAP
  seconds: "{clock} {n}"
  round: Round {n}/{of}
  waiting: "{n} joining next"
  latecomer: Welcome, {name}! You join at the next round. Press {key} if you would rather not.
  added: Welcome, {name}! You join at the next round.
  left: "{name} has left."
  time_up: "{clock} Time is up, so the game moved for {name}."
  heckle: "{cheer}{a} {boo}{b}"
  heckle_tap: "{cheer} {boo}"
  cheer: "{cheer} Go on!"
  boo: "{boo} Booo!"

# The chance of the Ace: on the next card, over a whole DEATH or SUMMON, and with the odds hidden.
bank:
  odds: "Ace: 1 in {n}"
  run_odds: "Ace: {n}%"
  certain: "Ace: certain!"
  low: Low risk
  rising: Risky
  high: Danger!

tile:
  life: keep {n}
  gift: give {n} away
  death: keep {n}, next draws {n}
  death_alone: keep {n}, then draw {n}
  summon: "{n} tries"
  summon_one: "{n} try"
  armed_yes: ARMED
  armed_maybe: ARMED?
  armed_yes_odds: ARMED {n}%
  armed_maybe_odds: ARMED? {n}%

prompt:
  turn: DRAW
  last: LAST CARD
  death: DRAW {n}
  final: TAKE IT
  stop: "{suit} {influence}"
  go_on: Play on
  go_on_joker: "Play on: joker is {suit}"
  go_on_jokers: "Play on: jokers are {suits}"  # two or more suit symbols
  give: Give {n} to {name}
  name: "{suit} {n}%"
  hint: Hint
  skip: Skip to results
  play_out: Finish fast

banner:
  last: THE LAST CARD!
  survive: SURVIVED!
  hit: FOUND IT!
  miss: MISSED!
  huge: "{n} CARDS!"
  busted: BUSTED!
  spared: ROW LOST!
  alone: LAST ONE STANDING
  over: GAME OVER

# Why something has just happened.
line:
  opening_again: No ♦, so they all draw again.
  opening_ace: The Ace does not count, so they all draw again.
  opening_stay: "{n} stay in, and draw again."
  opening_starts: "{name} starts!"
  by_pair: "{suit} was armed!"
  fixed: The joker is {suit} for good.
  miss: The row goes back to the bank.
  shared: "Those still in share the row: +{n} each."
  shared_by_one: "The row goes to {name}, who is still in."
  too_few: Too few cards to share, so they go back to the bank.
  extra_deck: "More players, more cards: the next round has {decks} decks."  # 2 or 3
  spared: The Ace cannot bust anyone in a SUMMON.

# What the acting seat is facing.
next:
  opening: Who starts? Draw a ♦ to stay in.
  joker: What is the joker?
  gift: Who gets the row?
  name: Name a suit. Find it in {n} tries to keep the row.
  name_one: Name a suit. Find it in one try to keep the row.
  summon: Find a {suit} to keep the row.
  summon_odds: "Find a {suit} to keep the row: {n}%"
  death: "{name} draws {n}, and keeps them unless the Ace comes."
  death_one: "{name} draws 1, and keeps it unless it is the Ace."
  final: The last card is safe, and {name} keeps it.
  two_left: "{warning} 2 cards left! After a plain DRAW, only the Ace remains."
  ace_left: "{warning} Only the Ace is left!"
  alone: "To win, {name} needs {n} more, or must empty the bank."
  alone_outlast: To win, {name} must empty the bank without busting.
  alone_by_cards: "{name} needs {n} more to win."
  decided: "{name} can no longer be caught."

tip:
  armed: "{hint} A pair arms its suit: one more ends the turn."
  life: "{hint} LIFE: the player keeps the row."
  gift: "{hint} GIFT: the row goes to another player who is still in."
  death: "{hint} DEATH: keep the row, and the next player must draw as many."
  summon: "{hint} SUMMON: name a suit, and find it to keep everything."
  ace: "{hint} Busted players keep their piles."
  joker: "{hint} A joker is either suit of its colour."

hint:
  move:
    draw: "{hint} Draw."
    last: "{hint} Call THE LAST CARD."
    stop: "{hint} Stop as {suit}."
    continue: "{hint} Play on."
    give: "{hint} Give to {name}."
    name: "{hint} Name {suit}."
  why:
    forced: There is nothing to decide here.
    already_won: Nobody can catch you now.
    grow_row: The row is still too short to be worth stopping for.
    catch_up: "You are {behind} behind {seat}: go for a longer row."
    take_row: "The Ace is 1 in {bank}: too risky for a row longer than {x}."
    keep_lead: "You lead by {ahead}: a longer row is not worth the risk."
    take_lead: You need only {need} more to win, and this row would hold {x}.
    bank_thin: "The Ace is 1 in {bank}: draw as little as you can."
    keep_row: "As {suit} you keep all {x}."
    strike: "As {suit} it is DEATH: you keep {x}, and {seat} must draw {x}."
    try_summon: "As {suit} it is SUMMON: draw up to {x} more, and the Ace cannot bust you."
    give_row: "As {suit} it is GIFT: giving {x} away is the least harm."
    play_on: That is worth more than stopping at {x}.
    least_threat: With {pile}, {seat} is the least threat to you.
    most_hits: "No suit is likelier than {suit}: {hits} of {bank}."
    long_shot: "{suit} is rarer ({hits} of {bank}), so the row should grow longer first."
    armed_keeps: "{suit} is armed, so it wins you the row without a call."
    armed_gift: "{suit} is armed, so drawing on cannot dodge its GIFT."
    empty_bank: Only surviving can win now, and long rows empty the bank sooner.
    survive: Only surviving can win now, so every extra card is a needless risk.
    already_lost: No move can win this game any more.

pause:
  title: Paused
  resume: Resume
  hand_over: Let a bot play for {name}
  take_back: "{name} is back"
  join: Add a player next round
  remove: Remove {name} from the party  # a button, for someone who has gone home
  quit: Save and go to the menu
  leave: Leave this game
