"""Prints what the built-in themes cost, in CPU time: `python -m tools.themes.measure`."""

import statistics
import time
import tracemalloc

from scenes.themes import Scenery, builtin_themes, load_theme

FULL_HD = (1920, 1080)
FRAMES = 60 * 60


def start_ms(name: str, size: tuple[int, int]) -> float:
    """Returns the milliseconds that loading a theme and painting its scenery take."""
    began = time.process_time()
    Scenery(load_theme(name), size)
    return (time.process_time() - began) * 1000


def kept_mb(name: str) -> float:
    """Returns the megabytes kept: Python's objects, plus pixels, which tracemalloc cannot see."""
    tracemalloc.start()
    theme = load_theme(name)
    scenery = Scenery(theme, FULL_HD)
    objects, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    sheets = {frame.get_abs_parent() for stamp in theme.stamps for frame in stamp.tile.frames}
    return (
        objects + sum(each.get_pitch() * each.height for each in (*sheets, scenery.surface))
    ) / 1e6


def animation(name: str) -> str:
    """Plays a minute of scenery, and returns the last three columns of the table."""
    scenery = Scenery(load_theme(name), FULL_HD)
    costs, areas = [], []
    for frame in range(FRAMES):
        began = time.process_time()
        changed = scenery.advance(frame / 60)
        costs.append((time.process_time() - began) * 1000)
        areas.append(sum(rect.width * rect.height for rect in changed) / (FULL_HD[0] * FULL_HD[1]))
    median, slow = statistics.median(costs), statistics.quantiles(costs, n=100)[-1]
    return f"{areas.count(0) / FRAMES:.0%} | {max(areas):.1%} | {median:.2f} / {slow:.2f} ms"


def main() -> None:
    """Prints one row of a Markdown table for each theme."""
    print(
        "| Theme | Load and paint, 720p | Same, 4K | Kept "
        "| Still frames | Most repainted | Frame, median / 99th |"
    )
    for name in builtin_themes():
        small, large = (
            statistics.median(start_ms(name, size) for _ in range(9))
            for size in ((1280, 720), (3840, 2160))
        )
        loading = f"{small:.0f} ms | {large:.0f} ms"
        print(f"| `{name}` | {loading} | {kept_mb(name):.1f} MB | {animation(name)} |")


if __name__ == "__main__":
    main()
