bots: 1
controls:
  mame:
    keys1:
      down: down
      draw: left_ctrl
      last: left_alt
      left: left
      right: right
      up: up
    keys2:
      down: f
      draw: a
      last: s
      left: d
      right: g
      up: r
    keys3:
      down: k
      draw: right_ctrl
      last: right_shift
      left: j
      right: l
      up: i
    keys4:
      down: keypad_2
      draw: keypad_0
      last: keypad_period
      left: keypad_4
      right: keypad_6
      up: keypad_8
  pad:
    boo: right_shoulder
    cheer: left_shoulder
    draw: west
    last: east
    pause: start
  preset: standard
  standard:
    keyboard:
      down: down
      draw: space
      last: enter
      left: left
      right: right
      up: up
    keys1:
      down: s
      draw: z
      last: e
      left: a
      right: d
      up: w
    keys2:
      down: k
      draw: "n"
      last: m
      left: j
      right: l
      up: i
    keys3:
      down: g
      draw: r
      last: "y"
      left: f
      right: h
      up: t
    keys4:
      down: keypad_5
      draw: keypad_7
      last: keypad_9
      left: keypad_4
      right: keypad_6
      up: keypad_8
  stick:
    draw: 1
    last: 5
decks: auto
effects_volume: 80
fullscreen: false
high_contrast: false
influences:
  clubs: life
  diamonds: summon
  hearts: life
  spades: death
jokers: true
kiosk:
  attract_volume: 0
  blocked_initials: [BAD]
  countdown_seconds: 10
  idle_seconds: 30
  join_seconds: 6
  operator_hold_seconds: 5
  seats: 3
larger_text: false
music_volume: 20
odds: false
players: 3
ranking: most_cards
reduced_motion: false
rounds: 3
rumble: true
speed: 2.0
theme: reef
turn_timer: 0
# kiosk.pin is set, and is not shown.
