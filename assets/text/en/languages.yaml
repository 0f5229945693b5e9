# Choosing a language. The languages' own names are in game/text/languages.py.
language:
  title: Language
  # Under the name of a language that cannot be drawn on this computer.
  needs_font: Needs a font
  # Keep the command as it is.
  get_font: "Japanese needs a font: pip install noto-cjk-sans-jp-bold, then start again."
  unreadable: "{file} has a mistake, so the game is in English. The log says where."
  # The key of the on-screen keyboard that changes to Latin letters.
  latin: ABC
