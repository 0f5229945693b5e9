# Every word that players see.
#
# {name}, {n} and the like are filled in by the game. A key that ends in _one is used when {n} is 1.
# ♠ ♥ ♦ ♣ are drawn as suits, and {cheer}, {boo}, {warning}, {hint} and {clock} as icons.

common:
  title: Shliff Shloff
  back: Back
  "on": "On"
  "off": "Off"
  times: "{n}×"
  percent: "{n}%"
  page: "{n} / {of}"
  nameless: (no name)

influence: {life: LIFE, gift: GIFT, death: DEATH, summon: SUMMON}
suit: {spades: Spades, hearts: Hearts, diamonds: Diamonds, clubs: Clubs}
theme: {neon: Neon, reef: Reef, ember: Ember}
place: {n1: 1st, n2: 2nd, n3: 3rd, n4: 4th, n5: 5th, n6: 6th, n7: 7th, n8: 8th, n9: 9th, n10: 10th, n11: 11th, n12: 12th}

# Default names, one for each emblem.
emblem: {n1: Bolt, n2: Star, n3: Moon, n4: Rocket, n5: Cat, n6: Ghost, n7: Flame, n8: Planet, n9: Anchor, n10: Cactus, n11: Fish, n12: Tune}

# A bot picks one of the remarks between the bars.
bot:
  mouse:
    name: Mouse
    style: "Timid: stops early"
    glee: Ooh, for me? | Phew! | That's plenty.
    gloom: Oh dear. | I knew it.
    taunt: Sorry! | Please don't be cross.
    bust: Eek! | I was so careful!
  bull:
    name: Bull
    style: "Reckless: one more, always"
    glee: MORE! | Told you! | Charge!
    gloom: Bah! | Worth it.
    taunt: Catch! | Out of my way!
    bust: No regrets! | Who put that there?
  viper:
    name: Viper
    style: "Spiteful: hunts the leader"
    glee: Mine. | Ssssplendid.
    gloom: I'll remember this. | Choke on it.
    taunt: Enjoy. | Nothing personal. | Draw, dear.
    bust: Cursesss! | You'll all follow.
  shark:
    name: Shark
    style: "Calculating: the one to beat"
    glee: As expected. | The odds held.
    gloom: Variance. | Noted.
    taunt: Your odds are poor. | Do the sums.
    bust: Still the right move. | Improbable.
  steady:
    name: Steady
    style: Stops on its third card
    glee: Good.
    gloom: Hm.
    taunt: Your turn.
    bust: Error.
  random:
    name: Dice
    style: Does anything
    glee: Whee!
    gloom: Oops!
    taunt: Boo!
    bust: Oops!

device:
  keyboard: Keyboard
  keys: Keys {n}
  pad: Pad {n}
  stick: Stick {n}
  pointer: Screen

buttons:
  south: A
  east: B
  west: X
  north: Y
  left_shoulder: LB
  right_shoulder: RB
  stick: BUTTON {n}
  hold_down: HOLD ↓

control: {up: Up, down: Down, left: Left, right: Right, draw: Draw, last: Last card, pause: Pause, cheer: Cheer, boo: Boo}

menu:
  continue: Continue
  and_others: "{name} and {n} others"
  friends: Play with friends
  bots: Play against bots
  help: How to play
  replays: Replays
  statistics: Statistics
  options: Options
  quit: Quit
  tutorial: New? Learn it in a minute

setting:
  players: Seats
  jokers: Jokers
  decks: Decks
  ranking: Who wins
  rounds: Rounds
  turn_timer: Turn timer
  theme: Table
  fullscreen: Fullscreen
  speed: Speed
  music_volume: Music
  effects_volume: Effects
  reduced_motion: Reduced motion
  high_contrast: High contrast
  larger_text: Larger text
  odds: Show the odds
  rumble: Pad rumble

rules:
  title: House rules
  auto: To suit the seats
  seconds: "{n} seconds"
  survivors_first: Survivors first
  most_cards: Most cards
  about:
    rounds: A match goes to the most rounds won, then the most cards.
    turn_timer: When it runs out, the game makes a sensible move for the player.
    jokers: A joker is either suit of its colour. Newcomers should start without them.
    decks: More decks make a longer game. There is only ever one Ace.
    ranking: Whether a busted player's bigger pile can beat a survivor's.
    back: New rules apply from the next match.

controls:
  title: Controls
  device: Device
  preset: Keyboard layout
  standard: Standard
  mame: MAME cabinet
  reset: Reset all
  was_reset: Every key and button is back as it came.
  waiting: Press it now
  press: "Press the new key or button for {control} on {device}."
  use: "{control} on {device}"
  clash: That is already {first}, so it cannot also be {second}. Choose another.
  reserved: That one is kept for something else. Choose another.

lobby:
  title: Who's playing?
  how: "To join, press a button on a pad or stick, or one of these keys: {keys}"
  how_no_keys: Press a button on any pad or stick to take a seat.
  vacant: Press a button to join
  starting: Starting in {n}
  ready: READY!
  when_ready: Press {key} when ready
  tap_when_ready: Tap here when ready
  shares: "Shares: {device}"
  open: "Free: press to join\nor it shares {device}"
  friend: Add a friend
  friend_how: who shares with you
  bot: Add a bot
  jokers: "Jokers: {on}"
  rounds: "Rounds: {n}"
  clear: Remove free seats
  keys: "{ready}\n{moves} to choose"
  go: Ready
  name_tool: Aa
  spelling: "{keep} done, {rub} erase"
  tool: {name: Change name, look: Change look, earlier: Play earlier, later: Play later, remove: Remove seat}

naming:
  title: Your name
  how: Type it, and press Enter.
  cancel: Cancel
  space: Space
  erase: Erase
  done: Done
  undrawable: Our fonts cannot draw that character. Latin, Greek and Cyrillic letters work.
  too_long: A name has room for {n} letters.
  taken: Someone already has that name. Choose another.
  empty: A name needs at least one letter.

table:
  turn: "{name}'s turn"
  acting: TO PLAY
  thinking: THINKING…
  busted: BUSTED
  away: "BOT · {key} TO RETURN"
  tap: TAP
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
  a_joker: a joker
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
  line: "{hint} {move}. {why}"
  move: {draw: Draw, last: Call THE LAST CARD, stop: "Stop as {suit}", continue: Play on, give: "Give to {name}", name: "Name {suit}"}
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

unplugged:
  title: "{name}'s controller is unplugged"
  how: Plug it back in, or press Draw on any free device.
  take: Take the seat with this device
  bot: Let a bot play

results:
  counting: Counting the piles…
  game_won: "{name} wins!"
  game_tied: "{name} share the win!"
  round_won: "{name} takes round {n}!"
  round_tied: "{name} share round {n}!"
  match_won: "{name} wins the match!"
  match_tied: "{name} share the match!"
  many: "{n} players"
  survivors_first: Survivors rank first, then the bigger pile
  most_cards: The biggest pile wins
  seed: Seed {n}
  busted: busted with {n}
  survived: survived with {n}
  out: busted
  in: survived
  match: Match standings
  rounds: rounds
  rounds_one: round
  won: Rounds
  total: Cards
  tonight: Tonight
  chart: Piles, turn by turn
  rematch: Rematch
  same: Same deal again
  jokers: Now try jokers!
  next: Next round
  menu: Menu
  onward: Continue

award:
  longest_row: Longest row
  longest_row_by: "{name}, {n}"
  narrowest_escape: Narrowest escape
  narrowest_escape_by: "{name}, 1 in {n}"
  biggest_haul: Biggest haul
  biggest_haul_by: "{name}, {n}"
  most_generous: Most generous
  most_generous_by: "{name}, {n}"

replay:
  none: Finished games appear here, ready to watch again.
  won: "{name} won with {n}"
  tied: A shared win, with {n} each
  unfinished: An unfinished game
  seats: "{n} seats"
  position: Move {n} of {of}
  back: Previous
  forth: Next
  play: Play
  pause: Pause

statistics:
  none: Finish a game, and everyone's figures appear here.
  counting: Still counting…
  games: Games
  wins: Wins
  best_pile: Best pile
  longest_row: Longest row
  busts: Busts

help:
  tutorial: Play the tutorial
  joker_lesson: Joker lesson
  survivors_first: Survivors rank first; if everyone busts, the biggest pile wins.
  most_cards: The biggest pile wins, busted or not.
  label: {bank: THE BANK, row: YOUR ROW, called: THE LAST CARD, pair: A PAIR, ends: ENDS THE TURN, bust: BUSTED!, choose: ♠ OR ♣?}
  goal:
    title: Build the biggest pile
    text: On your turn, draw cards from the bank into a row. The longer the row, the more you can win, and the more you can lose. Only the suits matter.
  last:
    title: Call THE LAST CARD
    text: Before any draw you may call it your last. That card ends your turn, and its suit decides what becomes of the row. This ♥ is {hearts}.
  influences:
    title: Every suit has an influence
    text: The four tiles on the table always show what each suit would do right now, and its chance of coming next.
    life: You keep the row.
    gift: Another player of your choice gets the row.
    death: You keep the row. The next player must draw as many cards, and keeps them only if the Ace stays away.
    summon: Name a suit and draw up to as many again. Find it and keep everything; miss and it all goes back.
  armed:
    title: A pair arms its suit
    text: Two of a suit side by side arm it. Draw that suit again in the same turn and it ends your turn, called or not. This ♠ is {spades}.
  ace:
    title: Dodge the Ace
    text: "Draw the Ace of ♦ and you are busted: the others share your row, but you keep your pile. The Ace goes back, so the danger grows. {ranking}"
  jokers:
    title: Jokers go both ways
    text: "A joker is either suit of its colour, and you choose only when it matters. Here: stop as ♠, or play on, which makes it ♣ for good."
  controls:
    title: Two buttons do it all
    text: Directions choose, and mouse and touch press whatever you see. Busted? Cheer and boo with the buttons shown at your seat.

tutorial:
  draw: You are {you}. The biggest pile of cards wins. Start a row by drawing from the bank.
  again: A longer row is worth more, and only the suits matter. Draw another.
  last: Enough? Call THE LAST CARD. Its suit decides what becomes of the row, as the four tiles show.
  life: "♥ is LIFE: the row is yours. Now watch {rival}."
  gifted: "♣ is GIFT: {rival} had to give the row away. Thanks! Your turn: draw."
  pair: Draw again.
  armed: Two ♠ side by side ARM the suit. Another ♠ would end your turn, called or not. Risk it!
  death: "♠ is DEATH: you keep the row, and {rival} must draw as many cards."
  call: "{rival} survived and keeps them. Now call THE LAST CARD at once."
  summon: "♦ is SUMMON: name a suit and fish for it. Find it and keep everything. Try ♥."
  summon_run: One card in the row, so you get one try.
  greedy: Found it! But one card in the bank is the Ace of ♦, and {rival} never knows when to stop…
  ace: Busted! {rival} is out, and the Ace goes back into a thinner bank. Survivors rank first, then the biggest pile. That's the game!
  joker_intro: A joker is either suit of its colour. Let's deal you a pair of ♠.
  joker_draw: ♠ is armed. Draw.
  joker_choice: "A black joker: ♠ or ♣. Stop as ♠, or play on. Your choice!"
  joker_fixed: As ♠ it ends the turn. Playing on makes it ♣ for good.
  both_intro: This time, both black suits get a pair.
  both_draw: ♠ and ♣ are both armed. Draw.
  both_choice: Either way the joker ends your turn. Pick the influence that you like better.
  both_done: With both suits armed there is no playing on.
  past_intro: Now the joker comes early, beside a ♠. Nothing needs deciding yet.
  past_draw: That joker might be ♠, which would make a pair. Draw.
  past_choice: Call the joker ♠, and this ♠ ends the turn. Or play on, and it was ♣ all along.
  past_done: You decide only when it matters, and the past never changes. You're ready for jokers!
  next: Next example
  done: Let's play!
  jokers: Learn jokers

kiosk:
  press: PRESS ANY BUTTON
  tagline: Push your luck. Dodge the Ace.
  sit: Take a seat!
  sit_how: Press any button, or touch the screen.
  friends: "Friends: press your own button, or {key} to share. Bots fill the rest."
  friends_tap: Friends can touch an empty seat to join. Bots fill the rest.
  start: Start now
  still_there: Still there? Press a button. {n}
  your_turn: Still there? It is your move, {name}. {n}
  in_progress: A game is under way. You can play when it is over.
  scores: High scores
  today: Today
  all_time: All time
  high_score: High score!
  scored: "{name}: {n} cards"
  scored_one: "{name}: 1 card"
  initials_how: "↑ ↓ change the letter, and {key} keeps it."
  initials_tap: Touch the arrows to change the letters.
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
  plays: "Games played: {today} today, {total} in all"
  close: Close this panel
  reset: Reset the high scores
  quit_sure: Press again to quit
  reset_sure: Press again to erase every score
  was_reset: The scores are reset
  quit: Quit the kiosk

notice:
  damaged: "{warning} {file} was damaged. It has been set aside in the data folder, and nothing was overwritten."
  newer: "{warning} {file} comes from a newer version of the game, and was left as it is. Update the game to open it."
  unwritable: "{warning} Nothing can be saved: the disk is full or read-only. Play goes on, and saving resumes once that is mended."
  theme: "{warning} The theme {file} can no longer be read, so the table stays as it is."
