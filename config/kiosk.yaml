# Settings for `shliff-shloff kiosk`. Change them here, in your own settings.yaml, or in a file given with --config.
# The house rules, the theme and the volumes are the ordinary ones, in settings.yaml.

kiosk:
  seats: 4                  # 2 to 12; bots fill those that visitors leave free
  visit_seconds: 90         # what a visit should take, 30 to 3600; it sets the pace, and no card rule
  join_seconds: 6           # how long visitors have to take their seats, from the first press, 1 to 60
  idle_seconds: 30          # a screen that nobody touches times out after this long, 1 to 3600
  countdown_seconds: 10     # the last part of that time, which is counted down on screen
  attract_volume: 0         # while nobody is playing, 0 (silent) to 100
  languages: []             # those that a visitor may switch between, such as [en, es, ar]
  hours: always             # or such as 09:00-18:00; outside them the screen is dark

  logo: none                # the sponsor's: a PNG, JPEG or SVG file
  card_back: none           # the same kinds of file, best at 5 wide to 7 high
  message: none             # a line in quotes, of up to 120 characters, or one for each language: {en: "...", de: "..."}
  colours: none             # one or two of the sponsor's, in quotes, such as ["#e4002b"]
  link: none                # a web address for the closing screen's QR code

  operator_hold_seconds: 5  # the long hold that opens the operator's panel, 1 to 60
  pin: ""                   # up to 12 digits that the panel asks for; with none, it cannot erase scores

  # Initials that the high scores refuse. Add yours to the first list; the second is the shipped one.
  also_blocked_initials: []
  blocked_initials: [ASS, COK, CUM, DIC, DIK, FAG, FCK, FUC, FUK, FUX, JEW, JIZ, KKK, KYS,
                     NAZ, NGR, NIG, SEX, SHT, TIT, VAG, WTF, XXX]
