# The game writes this file. Put your own settings in settings.yaml; an edit there always takes effect.
format: 1
choices:
  bots: {value: 1, over: 0, own_file: false}
  controls.pad.draw: {value: west, over: south, own_file: false}
  controls.standard.keys1.draw: {value: z, over: q, own_file: false}
  controls.stick.last: {value: 5, over: 2, own_file: false}
  music_volume: {value: 20, over: 35, own_file: true}
  odds: {value: false, over: true, own_file: false}
  players: {value: 3, over: 4, own_file: false}
  ranking: {value: most_cards, over: survivors_first, own_file: false}
  rounds: {value: 3, over: 1, own_file: false}
  speed: {value: 2.0, over: 1.0, own_file: false}
  theme: {value: reef, over: neon, own_file: false}
lineup:
  - {name: Ada, look: 4, device: keys1}
  - {name: "Зоя", look: 7, device: keys2}
  - {name: Shark, look: 2, bot: shark}
seen: [armed, joker, tutorial]
