# The review. Luck and skill are changes in a player's chance to win. It never scolds.
review:
  button: Review
  title: The review
  chart: Chance to win
  move_number: Move {n}
  luck:
    very_lucky: Very lucky
    lucky: Lucky
    even: Fair cards
    unlucky: Unlucky
    very_unlucky: Very unlucky
    added: The cards added {n}% to the chance of winning.
    took: The cards took {n}% off the chance of winning.
    nothing: The cards gave as much as they took.
  skill:
    flawless: Flawless play
    sharp: Sharp play
    solid: Solid play
    shaky: Shaky play
    costly: Costly play
    idle: No say in it
    cost: That cost {n}% of what was at stake.  # under the number of mistakes
    no_choices: There was never a choice to make.
  turning_point:
    title: Turning point
    unfinished: This game has not been decided yet.
    ace: "{name} drew the Ace."
    card: "{name} drew {card}."
    joker: "{name} drew a joker."
    choice: "{name} made the choice that mattered."
    before: "{name}, before"
    after: "{name}, after"
  best:
    title: Best decision
    none: No one choice stood out.
  worst:
    title: Worth another look
    none: Nothing here is worth changing.
  played: "Played: {move}"
  instead: "Instead: {move}"
  better: "Better: {move}"
  move:
    draw: Draw
    last: LAST CARD
    stop: Stop as {suit}
    continue: Play on
    give: Give to {name}
    name: Name {suit}
  # Why the better of two moves was better.
  why:
    forced: There was nothing to decide.
    already_won: The game was won already.
    grow_row: The row was still too short to be worth stopping for.
    catch_up: "{seat} was {behind} ahead, so a longer row was the way to catch up."
    take_row: The Ace was 1 in {bank}, too risky for a row longer than {x}.
    keep_lead: With a lead of {ahead}, a longer row was not worth the risk.
    take_lead: Winning needed only {need} more, and this row would hold {x}.
    bank_thin: The Ace was 1 in {bank}, so every card was dangerous.
    keep_row: As {suit}, the row of {x} was safe to keep.
    strike: "As {suit} it was DEATH: keep {x}, and {seat} must draw {x}."
    try_summon: "As {suit} it was SUMMON: up to {x} more cards, with no risk of a bust."
    give_row: As {suit} it was GIFT, and giving {x} away did the least harm.
    play_on: Playing on was worth more than stopping at {x}.
    least_threat: With a pile of {pile}, {seat} was the least threat.
    most_hits: "No suit was likelier than {suit}: {hits} of {bank} cards."
    long_shot: "{suit} was rarer ({hits} of {bank}), so the row could grow first."
    armed_keeps: "{suit} was armed, so it would win the row without a call."
    armed_gift: "{suit} was armed, so drawing on could not dodge its GIFT."
    empty_bank: Only surviving could win, and long rows empty the bank sooner.
    survive: Only surviving could win, so every extra card was a needless risk.
    already_lost: No move could win the game any more.

# Accuracy is a score from 0 to 100 for a player's own choices.
accuracy:
  title: Accuracy
  # The verdict is such as "Solid play".
  headline: "Accuracy {accuracy}: {verdict}"
  mistakes: "{n} mistakes"
  mistakes_one: 1 mistake
  big_mistake: 1 big mistake
  no_mistakes: No mistakes
  nothing_better: No choice was clearly worse than the Hint.
  summary: "Latest: {latest} · Average: {average}"
  no_games: Your accuracy appears here after a finished game.

# Choosing anew at a mistake, on the table.
retry:
  title: Try it again
  choose: Choose again. This counts for nothing.
  right: That's the move!
  as_good: That is just as good.
  wrong: There is a better move.
  next: Next mistake
