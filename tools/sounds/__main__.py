"""Renders the effects and the music, and writes them as Ogg Vorbis."""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from scenes.stage.audio.catalogue import MARGIN, PIECES, piece_file

from . import cues, show, stings
from .music import ember, menu, neon, reef
from .studio import loudness, master
from .synth import RATE, Signal

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
WINDOW = 0.2  # an effect is as loud as its loudest fifth of a second
CEILING = 0.47  # under half of full scale, which leaves the other half to the music
EFFECT_COMPRESSION, MUSIC_COMPRESSION = 0.45, 0.9  # from 0, the best, to 1, the smallest

# Each family of effects, and its loudness in LUFS.
FAMILIES = (
    (cues.touches, -23),
    (show.gestures, -23),
    (cues.menus, -19),
    (cues.cards, -19),
    (cues.nerves, -19),
    (stings.crowd, -19),
    (show.characters, -19),
    (show.ceremony, -17),
    (stings.influences, -15),
    (stings.verdicts, -15),
    (stings.results, -15),
    (show.jackpot, -14),
)
# Each tune, with the loudness and the highest peak of each of its stems.
TABLE_LEVELS = ((-25, 0.2), (-26.5, 0.21), (-26, 0.17))
TUNES = {
    "menu": (menu, ((-21, 0.4),)),
    "neon": (neon, TABLE_LEVELS),
    "reef": (reef, TABLE_LEVELS),
    "ember": (ember, TABLE_LEVELS),
}


def write_effects() -> None:
    """Render and write every effect."""
    for family, lufs in FAMILIES:
        for name, take in family():
            effect = master(take.render(), lufs, CEILING, WINDOW)
            changed = write(FOLDER / f"{name}.ogg", effect, EFFECT_COMPRESSION)
            report(name, effect, loudness(effect, WINDOW), changed)


def write_tune(name: str) -> None:
    """Render a tune and write it in pieces, each with its share of every stem in turn."""
    tune, levels = TUNES[name]
    stems = [master(stem, *level) for stem, level in zip(tune.stems(), levels, strict=True)]
    length = len(stems[0]) // PIECES
    changed = False
    for index in range(PIECES):
        span = np.arange(index * length - MARGIN, (index + 1) * length + MARGIN)
        piece = np.concatenate([stem.take(span, axis=0, mode="wrap") for stem in stems])
        if write(FOLDER / piece_file(name, index), piece, MUSIC_COMPRESSION):
            changed = True
    report(name, sum(stems), loudness(sum(stems)), changed)


def write(path: Path, mix: Signal, compression: float) -> bool:
    """Write a sound unless the file holds it already, and return whether it was written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    fresh = path.with_suffix(".new")
    encoder = soundfile.SoundFile(fresh, "w", RATE, 2, format="OGG", compression_level=compression)
    with encoder:
        # libsndfile can overflow its stack on one long write.
        for start in range(0, len(mix), RATE):
            encoder.write(mix[start : start + RATE])
    try:
        # Compare the samples, because every encoding has a random serial number.
        changed = not np.array_equal(soundfile.read(path)[0], soundfile.read(fresh)[0])
    except soundfile.LibsndfileError:
        changed = True
    if changed:
        fresh.replace(path)
    fresh.unlink(missing_ok=True)
    return changed


def report(name: str, mix: Signal, lufs: float, changed: bool) -> None:
    """Print one line about a sound."""
    peak = 20 * np.log10(np.abs(mix).max())
    state = "written" if changed else "unchanged"
    print(f"{name:12} {len(mix) / RATE:5.2f} s {lufs:6.1f} LUFS {peak:6.1f} dBFS  {state}")


def main() -> None:
    """Write what the command line names, or everything."""
    choices = ["effects", *TUNES]
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("only", nargs="?", choices=choices, help="render just this")
    only = parser.parse_args().only
    for name in [only] if only else choices:
        if name == "effects":
            write_effects()
        else:
            write_tune(name)


if __name__ == "__main__":
    main()
