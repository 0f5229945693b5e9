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
    text: The four tiles above the row always show what each suit would do right now, and its chance of coming next.
    life: You keep the row.
    gift: Another player of your choice gets the row.
    death: You keep the row. The next player must draw as many cards, and keeps them only if the Ace stays away.
    summon: Name a suit and draw up to as many again. Find it and keep everything; miss and it all goes back.
  armed:
    title: A pair arms its suit
    text: Two of a suit side by side arm it. Draw that suit again in the same turn and it ends your turn, called or not. This ♠ is {spades}.
  ace:
    title: Dodge the Ace
    text: "Draw the Ace of ♦ and you are busted: the others share your row, but you keep your pile. The Ace goes back, so the danger grows. In a SUMMON, the Ace does not bust you."
  jokers:
    title: Jokers go both ways
    text: "A joker is either suit of its colour, and you choose only when it matters. Here: stop as ♠, or play on, which makes it ♣ for good."
  controls:
    title: Two buttons do it all
    text: Directions choose, and mouse and touch press whatever you see. Waiting? Guess keep or lose with left or right, and press again to cheer or boo.

tutorial:
  goal: Collect cards, but this Ace puts you out. Now draw!
  again: A longer row is worth more, and only the suits matter. Draw another.
  last: Enough? Call THE LAST CARD. Its suit decides who gets the row.
  life: "♥ is LIFE: the row is yours. Now watch {rival}."
  armed: Two ♣ side by side ARM the suit. Another ♣ ends the turn.
  gifted: "♣ is GIFT: {rival} must give the row away. Thanks! Draw."
  pair: Draw again.
  choice: "Your ♣ is armed: another gives the row away. DRAW, or THE LAST CARD? You choose!"
  stopped: "You stopped in time. ♠ is DEATH: you keep the row, and {rival} must draw as many."
  drew_on: No ♣! The row is worth more, so there is more to lose. Time to call THE LAST CARD.
  death: "♠ is DEATH: you keep the row, and {rival} must draw as many."
  call: "{rival} survived, and keeps them. Now call THE LAST CARD at once."
  summon: "♦ is SUMMON: name a suit, and try to draw it. Name ♥."
  summon_run: One card, so one try. Miss, and the row goes back to the bank.
  spared: "In a SUMMON, the Ace takes the row but does not bust you. A ♥ would have won."
  busted: "{rival} is busted: out, but keeps the pile. The others share the row: that's you! Draw."
  end: "Survivors rank first. Here everyone has busted, so the biggest pile wins: yours!"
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
  past_done: "You decide only when it matters, and the past never changes. You're ready!"
  next: Next example
  done: Let's play!
  jokers: Learn jokers
