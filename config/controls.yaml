# Which key or button does what. Change it here, in your own settings.yaml, or in the game's options.
# Two controls cannot share a key. Esc (pause, back) and F11 (fullscreen) cannot be taken.
#
# A key is named after what a US keyboard has in that place, so a set keeps its shape on any layout:
# a to z, 0 to 9, f1 to f12, up, down, left, right, space, enter, tab, left_shift, right_ctrl, keypad_8...
# docs/settings.md lists them all.

controls:
  preset: standard          # or mame, for a cabinet's keyboard encoder

  standard:
    keyboard: {up: up, down: down, left: left, right: right, draw: space, last: enter}
    keys1: {up: w, down: s, left: a, right: d, draw: q, last: e}
    keys2: {up: i, down: k, left: j, right: l, draw: u, last: o}
    keys3: {up: t, down: g, left: f, right: h, draw: r, last: y}
    keys4: {up: keypad_8, down: keypad_5, left: keypad_4, right: keypad_6, draw: keypad_7, last: keypad_9}

  mame:
    keys1: {up: up, down: down, left: left, right: right, draw: left_ctrl, last: left_alt}
    keys2: {up: r, down: f, left: d, right: g, draw: a, last: s}
    keys3: {up: i, down: k, left: j, right: l, draw: right_ctrl, last: right_shift}
    keys4: {up: keypad_8, down: keypad_2, left: keypad_4, right: keypad_6, draw: keypad_0, last: keypad_period}

  # Gamepads: south, east, west, north, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder.
  pad: {draw: south, last: east, pause: start, cheer: left_shoulder, boo: right_shoulder}

  # Arcade sticks and other plain joysticks: buttons 1 to 32.
  stick: {draw: 1, last: 2}
