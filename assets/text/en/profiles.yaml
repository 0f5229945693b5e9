# Merging and deleting a player, and the list of unfinished games.
merge:
  about: "The same person under two names? Merge into:"
  question: "Merge {name} into {other}?"
  outcome: "{other} gets all the stars, achievements, statistics and unfinished games of both. This cannot be undone."
  two_runs: Both have a run of the Descent. Only the further one is kept.
  action: Merge

delete:
  question: "Delete {name}?"
  outcome: Their stars, achievements, statistics and unfinished solo games go for good. Replays stay.
  action: Delete

unfinished:
  none: No game is waiting to be finished.
  daily: "Daily deal: {date}"
  friends: Game with friends
  bank: "Cards in the bank: {n}"
  # At a table of the Tour that has an unfinished game.
  resume: Resume
  afresh: New game

discard:
  game:
    question: "Discard this game?"
    outcome: You cannot go back to it. Its finished rounds still count.
    action: Discard
  daily:
    question: "Give up this attempt?"
    outcome: A bot finishes it, and your cards so far are the day's result. There is no second first attempt.
    action: Give up
