# Shliff Shloff's settings. Change a value here, or copy only the lines that you want into your own
# settings.yaml (docs/settings.md says where), which wins over this file and survives an update.
# An edit always takes effect, even over a choice made on screen.

# The table
players: 4                  # seats, 2 to 12; a quick game has 3 until you choose a number
bots: 0                     # how many of those seats, counted from the last, are bots
length: full                # or quick, which has a deck fewer from five seats up
rounds: 1                   # games in a match: 1, 3 or 5
teams: auto                 # off, or 2 to 4; auto proposes teams from seven people up
evening: 0                  # games in an evening, 3 to 9; 0 is one match
turn_timer: off             # or 5 to 120 seconds, after which the game moves for the player

# House rules
jokers: false               # newcomers should play first without them
decks: auto                 # or 1 to 4; auto is one deck for every four seats
ranking: survivors_first    # or most_cards, under which a busted player can beat one who is still in
influences:                 # any suit may have life, gift, death or summon
  hearts: life
  clubs: gift
  spades: death
  diamonds: summon

# Playing alone
solo:
  name: ""                  # whose Tour and daily deals they are; "" is the first person of the last line-up
  character: 1              # 1 to 12
  difficulty: normal        # of a quick game: easy, normal or hard
  rivals: []                # or your own choice of mouse, bull, viper and shark, such as [bull, shark]

# Phones as controllers
phones:
  enabled: false            # true listens from launch; the lobby's switch and `party` do not need it
  address: auto             # or one of this computer's addresses, such as 192.168.1.20
  port: 7453                # 0 is any free one

# Picture
language: auto              # the system's, or en, es, fr, de, pt_BR, ru, he, ar, ja, or a .po file
theme: neon                 # a folder's name in assets/themes, or a Tiled map: my-table.tmx, beside this file
fullscreen: false
speed: 1                    # of the animations, 0.25 to 100
full_show: false            # true: bots' turns, the opening draw and the ceremony are never cut short
reduced_motion: false       # true: no shake and no flashes
high_contrast: false
larger_text: false
odds: true                  # show the chances of the next card
guesses: true               # waiting players may guess how each turn ends

# Sound and touch
music_volume: 60            # 0 to 100
effects_volume: 80          # 0 to 100
speech: false               # read menus and play aloud; F1 switches it too
rumble: true                # pads shake on your turn and on the Ace
ignore_devices: []          # names of joysticks to ignore, such as ["USB Pedals"]
