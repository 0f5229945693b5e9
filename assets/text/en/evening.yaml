# An evening is a few short games that end with one champion.
evening:
  after: After game {n} of {of}
  game: Game {n} of {of}
  final: "The last game: double points!"
  prize: "Points for the next win: {n}"
  plain: Collect the most cards, and beware of the Ace!
  points: "Points: {n}"
  gained: "+{n}"
  line: "Place {place}: {name}. Points: {n}"  # {place} is a bare number
  next: Next game
  start: Start
  picks: "{name} is last, and picks the twist"
  chooses: "{name} picks the twist"
  you_pick: Pick the next twist
  anyone_picks: Anyone may pick the twist
  team: "{team}: {names}"
  continue: "The evening: game {n} of {of}"
  adding_up: Adding up the points…
  champion: "{name} is the champion!"
  tie_break: Level on points, and ahead on the tie-break
  again: Another evening
  end:
    action: End the evening
    question: End the evening now?
    outcome: No more games are played. Whoever leads now is the champion.
  # Everyone ends the evening with one of these. `why` is the figure that earned it.
  title:
    right_guess: {name: Oracle, why: "Right guesses: {n}"}
    draw: {name: Daredevil, why: "Chose to draw: {n}"}
    last: {name: Cool head, why: "Called the last card: {n}"}
    first_vote: {name: Quick thumb, why: "Voted first: {n}"}
    outvoted: {name: Rebel, why: "Outvoted: {n}"}
    cheer: {name: Superfan, why: "Cheers: {n}"}
    boo: {name: Heckler, why: "Boos: {n}"}
    wins: {name: Front runner, why: "Games won: {n}"}
    haul: {name: Big catch, why: "Cards in one haul: {n}"}
    busts: {name: Ace magnet, why: "Games busted: {n}"}
    survived: {name: Survivor, why: "Games survived: {n}"}
    cards: {name: Collector, why: "Cards won: {n}"}
