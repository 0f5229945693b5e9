"""Wrote `folder/` and `continued.json`. It needs the code of version 1.0.0: see README.md."""

import json
import sys
from datetime import date
from pathlib import Path

import pygame

from game.play import Match, Seat
from game.rules import DRAW, Influence, Influences, Phase, Ranking, Rules, legal_moves
from game.storage.controls import Control
from game.storage.places import Places
from game.storage.preferences import Preferences
from game.storage.scores import Scores, board_key
from game.storage.store import Store

here = Path(sys.argv[1])
folder = here / "folder"
(folder / "lagoon").mkdir(parents=True)
places = Places(folder)

tiles = pygame.Surface((64, 32))
tiles.fill("#0a5a3c")
tiles.fill("#5a0a3c", (32, 0, 32, 32))
pygame.image.save(tiles, folder / "lagoon" / "tiles.png")
BOXES = {
    "seats": (4, 4, 312, 312),
    "message": (64, 64, 192, 20),
    "bank": (64, 96, 36, 60),
    "row": (108, 96, 148, 60),
    "tiles": (64, 170, 192, 40),
    "prompts": (64, 220, 192, 28),
}
objects = "".join(
    f'  <object name="{name}" x="{x}" y="{y}" width="{width}" height="{height}"/>\n'
    for name, (x, y, width, height) in BOXES.items()
)
cells = ",\n".join(["1,1,1,1,1,2,2,2,2,2"] * 10)
(folder / "lagoon" / "lagoon.tmx").write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="10" height="10" tilewidth="32" tileheight="32">
 <properties><property name="panel" type="color" value="#ff123456"/></properties>
 <tileset firstgid="1" name="tiles" tilewidth="32" tileheight="32" tilecount="2" columns="2">
  <image source="tiles.png" width="64" height="32"/>
 </tileset>
 <layer name="water" width="10" height="10"><data encoding="csv">
{cells}
</data></layer>
 <objectgroup name="landscape">
{objects} </objectgroup>
 <objectgroup name="portrait">
{objects} </objectgroup>
</map>
""")
places.settings.write_text("""format: 1
jokers: true
music_volume: 35
influences: {clubs: life}
controls:
  standard:
    keys2: {draw: n, last: m}
kiosk:
  seats: 3
  pin: "0420"
  blocked_initials: [BAD]
""")

ADA, ZOYA = Seat("Ada", 4, device="keys1"), Seat("Зоя", 7, device="keys2")
SHARK = Seat("Shark", 2, "shark")
preferences = Preferences(places, None, {})
controls = preferences.settings.controls.rebound("keys1", Control.DRAW, pygame.KSCAN_Z)
controls = controls.rebound("pad", Control.DRAW, 2).rebound("stick", Control.LAST, 4)
preferences.choose(theme="reef", rounds=3, speed=2.0, music_volume=20, odds=False)
preferences.choose(controls=controls, ranking=Ranking.MOST_CARDS)
preferences.remember_lineup([ADA, ZOYA, SHARK])
for name in ("tutorial", *sys.argv[2:]):
    preferences.mark_seen(name)

scores = Scores(places, lambda: date(2026, 3, 14))
for initials, pile in (("ADA", 31), ("ZOY", 27), ("007", 19)):
    scores.count_play()
    scores.add(board_key(3, preferences.settings.rules), initials, pile)
scores.add(board_key(6, Rules()), "SIX", 44)

store = Store(places)


def play(match, moves=10_000):
    while match.state.phase is not Phase.OVER and len(match.record.moves) < moves:
        match.play(match.bot_move())
    store.flush()
    return match


def continuation(record):
    """The next moves if the people only draw, up to the first question that one of them gets."""
    match = Match(record)
    while len(match.record.moves) < len(record.moves) + 8:
        if match.state.phase is Phase.OVER:
            break
        if match.seats[match.state.player - 1].automatic:
            match.play(match.bot_move())
        elif DRAW in legal_moves(match.state):
            match.play(DRAW)
        else:
            break
    return [str(move) for move in match.record.moves[len(record.moves) :]]


def leave(kind, match):
    """Plays to a place from which eight moves follow without a question."""
    play(match, 14)
    while len(continuation(match.record)) < 8:
        match.play(match.bot_move())
    store.flush()
    continued[kind] = {
        "file": f"{match.notes.id}.yaml",
        "names": [seat.name for seat in match.seats],
        "next": continuation(match.record),
    }


continued = {}
play(Match.begin([ADA, ZOYA, SHARK], Rules(), 1, 11, store.save))
play(Match.begin([Seat("No"), Seat("007", 1, "mouse")], Rules(True), 1, 12, store.save))
leave("shared keys", Match.begin([Seat("Ada"), Seat("Bo", 1)], Rules(), 1, 21, store.save))

house = Rules(True, 2, Ranking.MOST_CARDS, Influences(clubs=Influence.DEATH))
bots = [Seat(name.title(), look, name) for look, name in enumerate(("mouse", "bull", "viper"))]
leave("house rules", Match.begin([ADA, *bots], house, 1, 22, store.save))

seats = [ADA, ZOYA, Seat("Cy", 9, device="keys3"), SHARK]
match = play(Match.begin(seats, Rules(True), 3, 23, store.save))
match.next_round()
match.reseat(3, device="keys3", away=True)
match.admit(Seat("Di", 5, device="keys4"))
leave("second round", match)

store.statistics()
store.close()
(here / "continued.json").write_text(json.dumps(continued, indent=1) + "\n")
