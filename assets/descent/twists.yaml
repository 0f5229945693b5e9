format: 1

# House rules, as in the settings.
tables:
  plain: {}
  wild: {jokers: true}
  double_deck: {decks: 2}
  bloom: {influences: {spades: life}}
  graveyard: {influences: {clubs: death}}
  seance: {influences: {hearts: summon}}

# Written like charms. Each works against one common plan.
bosses:
  low_ceiling: {icon: cross, times: 0.5, when: {cards: 6+}}
  high_bar: {icon: cross, times: 0.25, when: {cards: 1-3}}
  hush: {icon: cross, times: 0.5, when: {called: yes}}
  wet_powder: {icon: cross, times: 0.25, when: {armed: yes}}
  exorcist: {icon: cross, times: 0.25, when: {summon: yes}}
  heartless: {icon: cross, times: 0.7, each: hearts}
