"""Renders every sound and writes it as Ogg Vorbis."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from . import cues, music, show, stings
from .studio import loudness, master
from .synth import RATE, Signal

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
WINDOW = 0.2  # an effect is as loud as its loudest fifth of a second
CEILING = 0.47  # under half of full scale, which leaves the other half to the music

# Each family of effects, and its loudness in LUFS.
FAMILIES = (
    (cues.touches, -23),
    (cues.menus, -19),
    (cues.cards, -19),
    (cues.nerves, -19),
    (stings.crowd, -19),
    (stings.influences, -15),
    (stings.verdicts, -15),
    (stings.results, -15),
    (show.gestures, -23),
    (show.characters, -19),
    (show.ceremony, -17),
    (show.jackpot, -14),
)
# Each loop, its loudness and its ceiling.
LOOPS = (
    (music.menu, -21, 0.4),
    (music.table_calm, -25, 0.22),
    (music.table_drive, -27, 0.22),
    (music.table_peril, -26.5, 0.18),
)


def sounds() -> Iterator[tuple[str, Signal, float | None]]:
    for family, lufs in FAMILIES:
        for name, take in family():
            yield name, master(take.render(), lufs, CEILING, WINDOW), WINDOW
    for loop, lufs, ceiling in LOOPS:
        yield loop.__name__, master(loop(), lufs, ceiling), None


def write(path: Path, mix: Signal) -> bool:
    """Write a sound unless the file holds it already: a new encoding differs, by its random serial number."""
    fresh = path.with_suffix(".new")
    with soundfile.SoundFile(fresh, "w", RATE, 2, format="OGG", compression_level=0.3) as file:
        for start in range(
            0, len(mix), RATE
        ):  # libsndfile can overflow its stack on one long write
            file.write(mix[start : start + RATE])
    try:
        changed = not np.array_equal(soundfile.read(path)[0], soundfile.read(fresh)[0])
    except soundfile.LibsndfileError:
        changed = True
    if changed:
        fresh.replace(path)
    fresh.unlink(missing_ok=True)
    return changed


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__).parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, mix, window in sounds():
        path = FOLDER / f"{name}.ogg"
        state = "written" if write(path, mix) else "unchanged"
        decoded = soundfile.read(path)[0]
        seconds, lufs, peak = (
            len(decoded) / RATE,
            loudness(decoded, window),
            20 * np.log10(np.abs(decoded).max()),
        )
        print(f"{name:12} {seconds:5.2f} s {lufs:6.1f} LUFS {peak:6.1f} dBFS  {state}")


if __name__ == "__main__":
    main()
