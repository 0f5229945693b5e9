table:
  turn: "{name}'s turn"
  acting: TO PLAY
  thinking: THINKING…
  busted: BUSTED
  away: "BOT · {key} TO RETURN"
  away_tap: BOT · TAP TO RETURN
  seconds: "{clock} {n}"
  round: Round {n} of {of}
  waiting: "{n} joining next"
  latecomer: Welcome, {name}! You join at the next round. Press {key} if you would rather not.
  added: Welcome, {name}! You join at the next round.
  time_up: "{clock} Time is up, so the game moved for {name}."
  heckle: "BUSTED {cheer}{a} {boo}{b}"
  heckle_tap: "{cheer} BUSTED {boo}"
  cheer: "{cheer} Go on!"
  boo: "{boo} Booo!"

bank:
  odds: "Ace: 1 in {n}"
  danger: Danger
  opening: The bank
  final: Safe!
  over: Game over

tile:
  life: keep {n}
  gift: give {n} away
  gift_to: "{name} gets {n}"
  death: "keep {n}\n{name} draws {n}"
  death_alone: "keep {n}\nthen draw {n}"
  death_now: "{name} must draw {n}"
  summon: "name a suit\n{n} tries to find it"
  summon_one: "name a suit\n1 try to find it"
  armed_yes: ARMED
  armed_maybe: ARMED?
  chance: "{n}%"

prompt:
  turn: DRAW
  last: LAST CARD
  opening: Drawing to see who starts
  death: DRAW {n}
  summon: Summoning…
  final: TAKE THE FINAL CARD
  stop: Stop as {suit}
  go_on: Play on
  go_on_why: keep drawing
  give: Give {n} to {name}
  give_how: ← → choose a seat
  give_here: +{n}
  give_someone: Giving {n} away
  hits: "{n} in the bank"
  this: THIS ONE
  skip: Skip to results
  play_out: Finish fast

banner:
  last: THE LAST CARD!
  survive: SURVIVED!
  hit: FOUND IT!
  miss: MISSED!
  busted: BUSTED WITH {n}
  spared: THE ACE! ROW LOST
  alone: LAST ONE STANDING
  over: GAME OVER

# What just happened, and why.
line:
  opening: Everyone draws a card. Only a ♦ stays in.
  opening_again: No ♦, so they all draw again.
  opening_stay: "{n} drew a ♦, and draw again."
  opening_starts: "{name} drew the only ♦, and starts."
  drew: "{name} drew {card}."
  drew_joker: "{name} drew a joker."
  declared: "{name} calls THE LAST CARD…"
  armed: "Two {suit} in a row: the next {suit} will be {influence}."
  by_pair: Two {suit} in a row earlier, so this {suit} is {influence}.
  by_call: THE LAST CARD is a {suit}, so it is {influence}.
  joker: A joker can be either suit of its colour, and now it matters.
  fixed: The joker is {suit} for good.
  named: "{name} summons {suit}."
  hit: There's the {suit}!
  miss: No {suit} came, so the whole row goes back to the bank.
  survived: DEATH is survived!
  busted: The Ace! {name} is busted with {n}.
  spared: The Ace! In a SUMMON it only costs {name} the row.
  shared: The others get {n} each.
  earned: "{name} gets {n}."
  final: The final card is a safe one.

# What comes next.
next:
  opening: Press any button to skip.
  turn: "{name}: draw a card, or call the next one your last."
  turn_on: "{name}: push your luck, or call THE LAST CARD?"
  joker: "{name}: what is the joker? Choose with ← and →."
  gift: "{name}: who gets the row?"
  name: "{name}: name a suit. Find it within {n} cards, or lose the row."
  name_one: "{name}: name a suit. The next card must be one, or the row is lost."
  summon: "{name} needs a {suit}."
  death: "{name} must draw, and dodge the Ace, to keep the cards."
  final: One card is left, and {name} may keep it.
  over: Time to count the piles.
  two_left: "{warning} Two cards left! After a plain DRAW, only the Ace remains."
  alone: "Last one standing! {name} needs {n} more, or to survive the bank."
  alone_by_cards: "Last one standing! {name} needs {n} more to win."
  decided: "{name} can no longer be caught."

tip:
  armed: "{hint} An armed suit ends your turn when you draw it again."
  life: "{hint} LIFE is the simple one: the row is yours."
  gift: "{hint} GIFT hands your whole row to someone else."
  death: "{hint} DEATH: you keep the row, and the next player must draw as many."
  summon: "{hint} SUMMON: find the suit that you name, and keep everything."
  ace: "{hint} Busted players keep their piles, and can still win."
  ace_in_summon: "{hint} The Ace cannot bust you during a SUMMON."
  joker: "{hint} A joker is either suit of its colour. You choose when it matters."
  fixed: "{hint} A joker that has been fixed cannot change back."
  final: "{hint} A turn that starts on the bank's last card simply wins it."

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
    grow_row: "The Ace is 1 in {bank}: a longer row is worth that risk."
    catch_up: "You are {behind} behind {seat}: go for a longer row."
    take_row: "Settle for a row of {x}: the Ace is 1 in {bank}."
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

pause:
  title: Paused
  resume: Resume
  hint: Give me a hint
  hand_over: Let a bot play for {name}
  take_back: "{name} is back"
  join: Add a player next round
  withdraw: "Remove {name}, who is waiting"
  quit: Save and go to the menu
  leave: Leave this game
