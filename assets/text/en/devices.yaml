device:
  keyboard: Keyboard
  keys: Keys {n}
  pad: Pad {n}
  stick: Stick {n}
  pointer: Screen
  phone: Phone

# A key, as a keyboard in your language prints it, in capitals and as short as possible.
# Keep the English word if that is what is printed there.
key:
  space: SPACE
  enter: ENTER
  escape: ESCAPE
  backspace: BACKSPACE
  ctrl: CTRL
  shift: SHIFT
  caps_lock: CAPS LOCK
  insert: INSERT
  delete: DELETE
  home: HOME
  end: END
  page_up: PAGE UP
  page_down: PAGE DOWN
  print_screen: PRINT SCREEN
  scroll_lock: SCROLL LOCK
  menu: MENU
  stick: STICK  # A pad's thumbstick, shown as LEFT STICK or RIGHT STICK
  guide: LOGO  # The pad's button that bears its maker's logo
  misc: SHARE  # The pad's button for sharing or capturing
  touchpad: TOUCHPAD  # On a pad
  paddle_1: PADDLE 1  # A lever on the back of a pad
  paddle_2: PADDLE 2
  paddle_3: PADDLE 3
  paddle_4: PADDLE 4

# Which of two such keys is meant, as in LEFT CTRL or KEYPAD 7. Keep it short.
key_at: {left: "LEFT {key}", right: "RIGHT {key}", keypad: "KEYPAD {key}"}

# The short name of the mark on a key, in capitals. The mark is too small to read from a sofa.
key_mark:
  minus: MINUS
  equals: EQUALS
  bracket: BRACKET  # [ or ], shown as LEFT BRACKET or RIGHT BRACKET
  backslash: BACKSLASH
  hash: HASH  # The mark #
  semicolon: SEMICOLON
  apostrophe: APOSTROPHE
  grave: GRAVE  # The accent `
  comma: COMMA
  period: PERIOD
  slash: SLASH
  less_than: LESS THAN  # The mark <

buttons:
  south: A
  east: B
  west: X
  north: Y
  left_shoulder: LB
  right_shoulder: RB
  start: START
  back: BACK
  stick: BUTTON {n}
  hold_down: HOLD ↓

nintendo_buttons: {south: B, east: A, west: Y, north: X, left_shoulder: L, right_shoulder: R, start: PLUS, back: MINUS}

control: {up: Up, down: Down, left: Left, right: Right, draw: Draw, last: Last card, pause: Pause, cheer: Cheer, boo: Boo}

controls:
  title: Controls
  device: Device
  preset: Keyboard layout
  standard: Standard
  mame: MAME cabinet
  reset: Reset all
  was_reset: Every key and button is back as it came.
  plugged: "Plugged in: {names}"
  waiting: Press it now
  press: "Press the new key or button for {control} on {device}."
  use: "{control} on {device}"
  clash: That is already {first}, so it cannot also be {second}. Choose another.
  reserved: That one is kept for something else. Choose another.

unplugged:
  title: "{name}'s controller is unplugged"
  how: Plug it back in, or press Draw on any free device.
  phone_title: "{name}'s phone has dropped out"
  phone_how: Wake it, or scan the code with any other phone to take the seat.
  take: Take the seat with this device
  bot: Let a bot play
