# The game writes this file. Put your own settings in settings.yaml; an edit there always takes effect.
format: 1
choices:
  bots: {value: 0, over: 0, own_file: false}
  players: {value: 4, over: 4, own_file: false}
lineup:
  - {name: Ada, look: 0, device: phone1}
  - {name: "Бо", look: 1, device: phone2}
seen: [tutorial]
