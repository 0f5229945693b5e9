"""Words on the screen: the language, the fonts, and setting text in a box."""
