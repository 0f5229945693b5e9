"""The characters that a seat's `face` may name."""

# Those that people play as, in the order of their looks.
PEOPLE = (
    "bolt", "star", "moon", "rocket", "cat", "ghost",
    "flame", "planet", "anchor", "cactus", "fish", "tune",
)  # fmt: skip
BOT_FACES = ("mouse", "bull", "viper", "shark", "steady", "random")
DEMON = "demon"
FACES = (*PEOPLE, *BOT_FACES, DEMON)
