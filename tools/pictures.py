"""Makes the README's pictures by playing the real game. Usage: python -m tools.pictures"""

import tempfile
from pathlib import Path

from tools.rig import Rig, running

# isort: split
import pygame
from PIL import Image

from game.rules import Phase

DOCS = Path(__file__).parents[1] / "docs" / "pictures"
SEED = "12"
GIF_WIDTH, GIF_STEP, GIF_SECONDS = 800, 0.06, 17


def grab(rig: Rig, width: int) -> Image.Image:
    surface = rig.stage.window.surface
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return image.resize((width, width * surface.height // surface.width), Image.Resampling.LANCZOS)


def play_a_frame(rig: Rig) -> None:
    """Everyone thinks for half a second, and calls the fourth card."""
    live = rig.scene.mode
    if live.flow.choices and live.flow.waited > 0.5:
        state = live.match.state
        rig.press("enter" if state.phase is Phase.TURN and len(state.row) == 3 else "space")
    rig.frame(GIF_STEP)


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


def main() -> None:
    DOCS.mkdir(exist_ok=True)
    options = ("--size", "1600x900", "--jokers", "--bots", "2", "--seed", SEED)
    with tempfile.TemporaryDirectory() as data, running(Path(data), "play", *options) as rig:
        frames, ace_at, armed = [], None, None
        while rig.name == "Live":
            shown = rig.scene.mode.board.shown
            if ace_at is None or len(frames) < ace_at + 3.5 / GIF_STEP:
                frames = [*frames, grab(rig, GIF_WIDTH)]
            if ace_at is None and shown.out:
                ace_at = len(frames)
            live = rig.scene.mode
            if (
                len(shown.row) >= 3
                and shown.state.phase is Phase.TURN
                and live.flow.waited > 0.4
                and live.flow.choices
                and any(shown.piles)
            ):
                armed = armed or grab(rig, 1280)
            play_a_frame(rig)
        rig.wait(9)  # the ceremony, the chart and the awards
        save_gif(frames[-round(GIF_SECONDS / GIF_STEP) :], DOCS / "play.gif")
        armed.save(DOCS / "table.png", optimize=True)
        grab(rig, 1280).save(DOCS / "results.png", optimize=True)


if __name__ == "__main__":
    main()
