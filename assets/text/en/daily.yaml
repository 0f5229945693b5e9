daily:
  title: Daily deal
  dealing: Dealing…
  date: "{day} {month} {year}"
  month_and_year: "{month} {year}"
  play: Play
  resume: Continue
  again: Play again
  share: Copy result
  copied: "Copied: {line}"
  not_copied: "The clipboard would not take it. Your line is: {line}"
  line: "Shliff Shloff {date} ({twist}): {place} of {seats} with {n} cards"
  line_one: "Shliff Shloff {date} ({twist}): {place} of {seats} with 1 card"
  line_with_streak: "{line}, {n} days in a row"
  streak: "{n} days in a row"
  streak_one: 1 day in a row
  no_streak: Play today to start a streak
  # A button, and the line under it.
  finish: Finish {date}
  to_keep: to keep your streak
  # In a day's small square. The place is a word such as "2nd".
  place: "{place} of {seats}"
  result: "{place} of {seats}, with {n} cards"
  result_one: "{place} of {seats}, with 1 card"
  # Par is how the bot Shark fares in the player's seat. The place is a word such as "2nd".
  par:
    is: "Par: Shark comes {place} in your seat, with {n} cards"
    is_one: "Par: Shark comes {place} in your seat, with 1 card"
    above: Beat par
    level: Level with par
    below: Short of par
    accuracy: "{par} · Accuracy {accuracy}"
  # What an attempt counts for: on the calendar, and then as the cards are dealt.
  terms:
    today: Everyone gets the same start, and then the cards follow the moves. Your first attempt counts.
    past: An earlier day gets its result, but does not mend a streak.
    again: Your first result stands. Play again just for fun.
    for_streak: Your early result stands. Play it again today for your streak.
    future: This day has not come yet, so it does not count for your streak.
  opening:
    today: "Today's deal: {twist}. {about}"
    past: "The deal of {date}: {twist}. {about}"
    again: "Just for fun, as your first result stands: {twist}. {about}"
    for_streak: "Just for your streak, as your early result stands: {twist}. {about}"
    future: "{warning} {date} has not come yet. This is your one attempt at its deal, and it does not count for your streak."
  twist:
    classic: {name: The classic, about: Four seats and the usual rules.}
    duel: {name: Duel, about: Just you and one rival.}
    crowd: {name: Rush hour, about: Six players share a single deck.}
    jokers: {name: Send in the jokers, about: A joker is either suit of its colour.}
    most_cards: {name: Nothing to lose, about: "The biggest pile wins, busted or not."}
    deaths: {name: Double DEATH, about: "♣ deals DEATH too, and there is no GIFT."}
    lives: {name: Second LIFE, about: "♠ gives LIFE too, and there is no DEATH."}
    gifts: {name: Presents all round, about: "♦ is a GIFT too, and there is no SUMMON."}
    summons: {name: Double SUMMON, about: "♣ is a SUMMON too, and there is no GIFT."}
    swapped: {name: Change of heart, about: "♥ deals DEATH, and ♠ gives LIFE."}
    deep: {name: The deep end, about: "Three players, two decks and one Ace."}
    vipers: {name: Snake pit, about: Every rival is a Viper.}
    bulls: {name: Stampede, about: Every rival is a Bull.}
    joker_duel: {name: Duel of fools, about: "One rival, and two jokers."}

month: {n1: January, n2: February, n3: March, n4: April, n5: May, n6: June, n7: July, n8: August, n9: September, n10: October, n11: November, n12: December}

weekday: {n1: Mon, n2: Tue, n3: Wed, n4: Thu, n5: Fri, n6: Sat, n7: Sun}
