"""Draws a contact sheet of the cast: python -m tools.art.sheet OUT.png"""

import argparse
import math
import os
from itertools import cycle

import pygame
from pygame import Surface

from game.bots import BOTS
from game.play import Seat
from scenes.kit.cast import DEMON, Character, Mood, Pose, character_of, portrait
from scenes.kit.colours import SEATS

BACKDROP = (34, 20, 78)
SPACING = 1.05
WIDTH = 2000  # of a sheet with one pose each


def everyone() -> list[Character]:
    """The twelve emblems, the bots in assorted colours, and the demon."""
    seats = [Seat("", look) for look in range(len(SEATS))]
    seats += [Seat("", look % len(SEATS), bot) for look, bot in enumerate(BOTS)]
    return [*map(character_of, seats), DEMON]


def every_pose() -> list[Pose]:
    """Each mood, then a blink, a glance and two ghosts."""
    others = [Pose(blink=True), Pose(gaze=(1, 1)), Pose(ghost=True), Pose(Mood.SAD, ghost=True)]
    return [*map(Pose, Mood), *others]


def sheet(portraits: list[Surface], across: int) -> Surface:
    """The portraits in rows, on a dark ground."""
    cell = round(portraits[0].width * SPACING)
    rows = math.ceil(len(portraits) / across)
    page = Surface((across * cell, rows * cell))
    page.fill(BACKDROP)
    for index, image in enumerate(portraits):
        row, column = divmod(index, across)
        page.blit(image, image.get_rect(center=((column + 0.5) * cell, (row + 0.5) * cell)))
    return page


def main() -> None:
    """Write the sheet that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", help="the PNG file to write")
    parser.add_argument("--side", type=int, default=110, help="each character's height in pixels")
    moods = [mood.name.lower() for mood in Mood]
    parser.add_argument("--moods", nargs="+", choices=moods, help="one pose each, from these")
    parser.add_argument("--ghost", action="store_true", help="with --moods: as ghosts")
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.set_mode((1, 1))
    if options.moods:
        poses = [Pose(Mood[name.upper()], ghost=options.ghost) for name in options.moods]
        posed = list(zip(everyone(), cycle(poses)))
        across = max(1, WIDTH // options.side)
    else:
        posed = [(character, pose) for pose in every_pose() for character in everyone()]
        across = len(everyone())
    portraits = [portrait(character, options.side, pose) for character, pose in posed]
    pygame.image.save(sheet(portraits, across), options.out)


if __name__ == "__main__":
    main()
