# These lines are spoken aloud and never drawn, except for those under `trouble`.
# Keep them short, as players hear them many times. {name} may be a player of any gender.
# {key} is the name of a key or a button, and {card} is a line from `card` below.
speech:
  trouble:
    no_library: "{warning} Speech is not installed. To get it, run pip install prismatoid and start the game again."
    no_voice: "{warning} No voice answers. Start a screen reader (on Linux, install speech-dispatcher and espeak-ng), then switch speech off and on."
  "on": Speech is on. {repeat} repeats. {status} reads the whole screen or, in a game, the standings and the odds.
  "off": Speech is off.

  # What signs and pictures within a line are called.
  sign:
    up: up arrow
    down: down arrow
    left: left arrow
    right: right arrow
    cheer: cheer
    boo: boo
    crown: crown
    warning: "Warning:"
    hint: "Hint:"
    clock: "Timer:"
    bust: bust
    trophy: "Place:"
    out_of: "{part} of {whole}"

  card:
    plain: "{rank} of {suit}"
    ace: Ace of {suit}
    jack: Jack of {suit}
    queen: Queen of {suit}
    king: King of {suit}
    red_joker: red joker
    black_joker: black joker

  # Buttons and screens.
  screen:
    menu: Shliff Shloff, main menu.
    steer: The arrows move, and {key} chooses.
    value: "{label}: {value}"
    change: Left and right change it.
    buttons: "Buttons:"
    chosen: Chosen.
    lobby: Left and right move along the seats. Down goes to the options.
    tour: Left and right choose a table. Up and down go through the buttons.
    tour_upright: Up and down choose a table. Left and right go through the buttons.
    pages: Left and right turn the page.
    review: Up and down lead to the key moments, to watch them or try them again.
    stars: "Stars: {n} of {of}."
    letter: "Letter {n}: {letter}."
    star_won: "Star won: {goal}"
    star_open: "Star still to win: {goal}"
    placing: "{place} place: {name}, with {n} cards."
    placing_one: "{place} place: {name}, with {n} card."

  # What has just happened at the table.
  event:
    who_starts: Who starts? Whoever draws Diamonds stays in. Any button skips this.
    opening: "{name}: {card}."
    declared: "{name} calls the last card."
    drawn: "{name} draws: {card}."
    forced: "{card}."
    armed: "Now armed: {suit}, for {influence}."
    influence: "{suit}: {influence}."
    by_pair: "That suit was armed. {suit}: {influence}."
    named: "{name} names {suit}."
    survived: "{name} survives."
    found: Found it!
    missed: Missed.
    busted: "{name} busts, and is out."
    earned: "{name} gets {n} cards, and has {pile}."
    earned_one: "{name} gets {n} card, and has {pile}."
    returned: "{n} cards go back to the bank."
    returned_one: "{n} card goes back to the bank."
    turn: "{name}'s turn."
    over: Game over.
    guess_keep: "{name} guesses keep."
    guess_lose: "{name} guesses lose."
    guess_right: "{name} guessed right."
    guess_wrong: "{name} guessed wrong."

  # What a player may do.
  ask:
    row: "{name}, the row has {n} cards."
    row_one: "{name}, the row has {n} card."
    no_row: "{name}, the row is empty."
    player: "{name}, choose."
    draw: Press {key} to draw.
    last: Press {key} to call the last card.
    answers: Left and right go through {n} answers. Press {key} to choose.
    stop: Stop as {suit}, for {influence}.
    give: Give to {name}, who has {n} cards.
    give_one: Give to {name}, who has {n} card.
    name_odds: "{suit}: {n} percent to find it."
    shortcut: "{label}: press {key}."
    vote: Vote.  # asks a whole team
    voting: Teams vote on each move. A vote closes {seconds} seconds after it begins.  # {seconds} is 4
    tally: "Votes so far: {votes} of {of}."
    hurry: Time is running out.
    away: A bot is playing for {name}.

  # The standings and the odds.
  status:
    pile: "{name} has {n} cards."
    pile_one: "{name} has {n} card."
    pile_out: "{name} has {n} cards, and is out."
    pile_out_one: "{name} has {n} card, and is out."
    bank: The bank has {n} cards.
    bank_one: The bank has {n} card.
    ace: The chance of the Ace is 1 in {n}.
    ace_in_run: The chance of the Ace is {n} percent.
    row: "In the row:"
    suit: "{suit}, {influence}:"
    chance: "{n} percent."
    armed_yes: Armed.
    armed_maybe: Armed, depending on a joker.
    guess: While others play, left guesses that they keep cards, and right that they lose them.
    pause: Press {key} to pause or leave.
