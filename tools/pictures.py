"""Makes the README's pictures by playing the real game. Usage: python -m tools.pictures"""

import tempfile
from collections import deque
from math import inf
from pathlib import Path

from tools.gallery import screens
from tools.rig import Rig, running

# isort: split
import pygame
from PIL import Image

from game.room.seating import default_seats
from game.rules import Phase
from scenes.kit.widgets.news import NewsQueue
from scenes.results.programme import Act

DOCS = Path(__file__).parents[1] / "docs" / "pictures"
SEED = "12"
AFTER_THE_ACE = 3  # seconds
FROM_THE_GALLERY = {"evening_seats": "teams.png", "descent_scoring": "descent.png"}
STILL_WIDTH = 960
GIF_WIDTH, GIF_STEP, GIF_SECONDS = 720, 0.07, 14


def shrunk(surface: pygame.Surface, width: int) -> pygame.Surface:
    """Return a copy at this width."""
    return pygame.transform.smoothscale_by(surface, width / surface.width)


def as_image(surface: pygame.Surface) -> Image.Image:
    """Hand a picture over to Pillow."""
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def play_a_frame(rig: Rig) -> None:
    """Everyone thinks for half a second, and calls the sixth card."""
    live = rig.scene.mode
    if live.flow.choices and live.flow.waited > 0.5:
        state = live.match.state
        rig.press("enter" if state.phase is Phase.TURN and len(state.row) == 5 else "space")
    rig.wait(GIF_STEP, GIF_STEP / 5)  # in short frames, as faces are made a piece in each


def save_gif(frames: list[Image.Image], path: Path) -> None:
    """One palette for all frames, without dithering, so that what stands still costs nothing."""
    sample = Image.new("RGB", (frames[0].width, frames[0].height * len(frames[::12])))
    for index, frame in enumerate(frames[::12]):
        sample.paste(frame, (0, index * frame.height))
    palette = sample.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(
        path,
        save_all=True,
        append_images=rest,
        duration=round(GIF_STEP * 1000),
        loop=0,
        optimize=True,
    )


def save_still(rig: Rig, name: str) -> None:
    as_image(shrunk(rig.stage.window.surface, STILL_WIDTH)).save(DOCS / name, optimize=True)


def picture_the_modes() -> None:
    names = [seat.name for seat in default_seats(12, bots=0)]
    with tempfile.TemporaryDirectory() as data:
        for screen, rig in screens(Path(data), "1600x900", names):
            if screen in FROM_THE_GALLERY:
                save_still(rig, FROM_THE_GALLERY[screen])


def picture_a_game() -> None:
    """Play one game. Keep the seconds before its first bust, and its winner."""
    options = ("--size", "1600x900", "--jokers", "--players", "5", "--bots", "2", "--seed", SEED)
    with tempfile.TemporaryDirectory() as data, running(Path(data), "play", *options) as rig:
        film: deque[pygame.Surface] = deque(maxlen=round(GIF_SECONDS / GIF_STEP))
        film_ends = inf
        while rig.name == "Live":
            rig.context.news = NewsQueue()  # a first game earns an achievement at every turn
            if rig.scene.mode.board.shown.out:
                film_ends = min(film_ends, rig.context.time + AFTER_THE_ACE)
            if rig.context.time < film_ends:
                film.append(shrunk(rig.stage.window.surface, GIF_WIDTH))
            play_a_frame(rig)
        rig.until(lambda: rig.scene.act is Act.WINNER)
        rig.wait(1.2, GIF_STEP)
        save_gif([as_image(frame) for frame in film], DOCS / "play.gif")
        save_still(rig, "results.png")


if __name__ == "__main__":
    picture_a_game()
    picture_the_modes()
