# This folder holds every word that players see, one file for each subject.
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
