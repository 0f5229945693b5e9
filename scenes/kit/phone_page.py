"""Every file that a phone may ask for: the page, its words, its font and its pictures."""

import json
from functools import partial

from game.disk.places import ASSETS
from game.phones.messages import MOODS, Files
from game.play import Seat
from game.play.seats import LOOKS
from game.room.seating import given_name
from game.rules import Suit
from game.text.characters import LONGEST_NAME
from game.text.languages import LANGUAGES

from .cast import Mood, Pose, character_of
from .cast.layers import layers_of, svg_of
from .seating import colour_of, emblem_of
from .shapes import hex_colour
from .text import language
from .text.fonts import Face
from .text.words import catalogue, local_name

SIDE = 1000  # of a character's picture; layers are placed in whole units, so it is large
_PAGE_WORDS = "phone.page."


def page_files() -> Files:
    """Return, for each path, a function that makes its content."""
    folder, art = ASSETS / "phone", ASSETS / "art"
    files = {
        "/": (folder / "index.html").read_bytes,
        "/page.css": (folder / "page.css").read_bytes,
        "/page.js": (folder / "page.js").read_bytes,
        "/parts.js": (folder / "parts.js").read_bytes,
        "/icon.svg": (art / "icon.svg").read_bytes,
        "/headline.ttf": Face.HEADLINE.value.read_bytes,
    }
    files |= {f"/{code}/words.json": partial(_words, code) for code in LANGUAGES}
    for suit in (each.name.lower() for each in Suit):
        files[f"/{suit}.svg"] = (art / f"suit_{suit}.svg").read_bytes
    for seat in _seats():
        files[f"/cast/{seat.look}/emblem.svg"] = (art / f"{emblem_of(seat)}.svg").read_bytes
        for mood in MOODS:
            files[f"/cast/{seat.look}/{mood}.svg"] = partial(_picture, seat, mood)
    return files


def _seats() -> list[Seat]:
    return [Seat(given_name(f"emblem.n{look + 1}"), look) for look in range(LOOKS)]


def _words(code: str) -> bytes:
    spoken = language.installed(code)
    keys = [key for key in catalogue() if key.startswith(_PAGE_WORDS)]
    words = {key.removeprefix(_PAGE_WORDS): spoken.say(key) for key in keys}
    cast = [
        {"name": local_name(seat.name, spoken), "colour": hex_colour(colour_of(seat))}
        for seat in _seats()
    ]
    direction = "rtl" if spoken.language.right_to_left else "ltr"
    tag = spoken.code.replace("_", "-")
    content = {"language": tag, "direction": direction, "words": words, "cast": cast}
    return json.dumps(content | {"longestName": LONGEST_NAME}).encode()


def _picture(seat: Seat, mood: str) -> bytes:
    pose = Pose(Mood.CALM, ghost=True) if mood == "ghost" else Pose(Mood[mood.upper()])
    layers = "".join(
        f'<g transform="translate({x} {y})">{svg_of(layer)}</g>'
        for layer, (x, y) in layers_of(character_of(seat), SIDE, pose)
    )
    root = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">'
    return f"{root}{layers}</svg>".encode()
