# The screens of the Descent: a run of nine tables, each with a target score to reach.
descent:
  title: The Descent
  # Under the title in the main menu.
  about: Collect charms, score big
  pitch: Reach each table's target. Take a charm. Beat the demon.
  depth: Depth {n}
  table: Table {n} of {of}
  lives: "Lives: {n}"
  score: Score
  target: Target
  target_is: "Target: {n}"
  boss: BOSS
  # At the start of a table.
  goal: "Score {n} to go on. A row scores 1 + 2 + 3…"
  last_goal: Score {n} to beat the demon.
  # On the phone of somebody who may only watch.
  watching: "{name} is playing the Descent"
  own_run: For a run of your own, give yourself a name, and choose it on the Descent's first screen.
  # Spoken, after a row has been counted. The table's score is now {score}.
  scored: "Scored {n}. That makes {score} of {target}."
  # Spoken at the start of a table.
  against: Table {n} of {of}, against {name}.
  # Spoken after the player's GIFT.
  given: Your row goes to your rival, and scores nothing.
  # Leads a list of what each suit would score after THE LAST CARD.
  calling: "A call scores at least:"
  if_called: "{suit} {influence} +{n}."
  if_found: "{suit} {influence} +{n} if you find your suit."
  # What an armed suit would score if it were only drawn.
  if_drawn: "{suit} with no call: +{n}."
  # The score so far, and the target.
  standing: "Score: {n} of {of}"
  # A banner when a table ends.
  ending:
    reached: Target reached!
    busted: Busted! You lose a life
    bank_empty: No cards left! You lose a life
  take: Take a charm
  take_two: Take a charm, and then another
  # Spoken: how many charms or tables there are to choose from.
  choices: "Choices: {n}."
  hand: Your charms
  # Above the new charm, and the five that the player holds.
  swap: Which charm should it replace?
  skip: Keep what I have
  choose: Choose your next table
  reward: "Win: {reward}"
  won: The demon is beaten!
  lost: The run is over
  best_row: "Best row: {n}"
  # The highest score of a whole run.
  best_run: "Best run: {n}"
  new_best: Your best run!
  # Here the names are those of charms.
  unlocked: "Unlocked: {names}"
  again: New run
  menu: Menu
  collection: Collection
  # {feat} is a sentence that says what to do.
  locked: "To unlock: {feat}"
  give_up:
    question: Give up this run?
    outcome: It ends here. You keep what you have unlocked.
    action: Give up
