# The charms. docs/descent.md explains the keys, and assets/text/en/charms.yaml has the words.
format: 1

sweetheart: {icon: suit_hearts, points: 10, each: hearts}
spadework: {icon: suit_spades, points: 10, each: spades}
clover: {icon: suit_clubs, points: 14, each: clubs}
prism: {icon: suit_diamonds, points: 14, each: diamonds}
courtier: {icon: crown, points: 12, each: faces}
small_fry: {icon: bot_mouse, points: 9, each: low}
quick_draw: {icon: emblem_01, points: 25, when: {cards: 1-2}}
herald: {icon: cheer, points: 20, when: {called: yes}}
snowball: {icon: emblem_08, points: 10, grows: 2}
hat_trick: {icon: medal, times: 4, when: {cards: 3}}
long_haul: {icon: bot_bull, times: 1.6, when: {cards: 6+}}
rainbow: {icon: globe, times: 2, when: {suits: 4}}
tripwire: {icon: warning, times: 2.5, when: {armed: yes}}
lifeline: {icon: influence_life, times: 3, when: {life: yes}}
reaper: {icon: influence_death, times: 2.5, when: {death: yes}}
medium: {icon: influence_summon, times: 4, when: {summon: yes}}
good_sport: {icon: influence_gift, points: 10, when: {given: yes}}
twins: {icon: friends, times: 1.6, when: {pairs: 1+}}

# These are locked until their feat is done, in any run.
red_carpet: {icon: emblem_07, times: 8, when: {black: 0}, feat: {points: 600}}
midnight: {icon: emblem_03, times: 7, when: {red: 0}, feat: {table: 7}}
powder_keg: {icon: bust, times: 1.4, each: neighbours, feat: {armed: 10}}
gravedigger: {icon: emblem_06, times: 2, grows: 0.3, when: {death: yes}, feat: {death: 8}}
grimoire: {icon: book, points: 70, grows: 20, when: {summon: yes}, feat: {summon: 12}}
marathon: {icon: chart, times: 1.4, grows: 0.1, when: {cards: 5+}, feat: {row: 14}}
metronome: {icon: emblem_12, times: 2, grows: 0.2, when: {cards: 1-3}, feat: {streak: 7}}
hot_streak: {icon: spark, times: 1.5, each: streak, feat: {streak: 5}}
last_stand: {icon: demon, times: 1.5, each: lost_lives, feat: {table: 9}}
early_bird: {icon: clock, times: 5, when: {earlier: 0}, feat: {points: 1000}}
magpie: {icon: emblem_05, points: 70, when: {received: yes}, feat: {given: 3}}
boomerang: {icon: arrow, times: 1.2, when: {given: yes}, feat: {given: 5}}
royal_pair: {icon: trophy, times: 2, when: {faces: 2+}, feat: {depth: 1}}
lucky_seven: {icon: bot_random, times: 1.8, each: sevens, feat: {points: 2500}}
tower: {icon: cards, points: 3, each: cards, feat: {row: 11}}
deep_diver: {icon: emblem_09, times: 2, when: {bank: 0-35}, feat: {depth: 2}}
