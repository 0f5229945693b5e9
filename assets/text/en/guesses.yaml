# "Keep or lose?": those who are waiting guess whether the acting player will gain cards.
guess:
  prompt: "Your guess:"
  keep: "{cheer} KEEP?"
  lose: "{boo} LOSE?"
  cheer: "{cheer}"
  boo: "{boo}"
  streak: "{n} in a row!"
  title: Best guesser
  best: "{name}: {n} right"
  best_two: "{name} & {other}: {n} right"
  best_many: "{players} players: {n} right"

# Several people on one pad or one set of keys.
handover:
  take: Take {device}
  take_keyboard: Take the keyboard
  take_pointer: Come to the screen
  wrong: "Not that one! {name} plays on {device}."
