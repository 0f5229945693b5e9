"""Measures the shipped sounds as the game's mixer decodes them. `pytest -s` prints the figures."""

import cmath
import math
from array import array
from itertools import accumulate, pairwise
from operator import sub
from pathlib import Path

import pygame
import pytest

from scenes.stage.audio import EFFECTS, FLIPS, STEMS

FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
RATE, FULL_SCALE = 44100, 32767
LOOPS = [stem.name for stem in STEMS]
TABLE = [stem for stem in STEMS if stem.track == "table"]
TOUCHES = {"move", "count", "slide", "land", "turn", "whoosh", "shuffle", "step", "pop", "guess"}
STINGS = {"life", "gift", "death", "summon", "go", "declare", "hit", "miss", "survive", "ace"}
STINGS |= {"fanfare", "award", "highscore"}


@pytest.fixture(scope="module")
def sounds():
    """Each sound's samples, left and right interleaved."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    decoded = {
        path.stem: array("h", pygame.mixer.Sound(path).get_raw()) for path in FOLDER.glob("*.ogg")
    }
    pygame.mixer.quit()
    return decoded


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def k_weighted_power(channel):
    """The two filters of ITU-R BS.1770, at 44.1 kHz."""
    x1 = x2 = y1 = y2 = z1 = z2 = 0.0
    for x in channel:
        y = 1.530841 * x - 2.650980 * x1 + 1.169079 * x2 + 1.663655 * y1 - 0.712595 * y2
        z = y - 2 * y1 + y2 + 1.989170 * z1 - 0.989199 * z2
        x1, x2, y1, y2, z1, z2 = x, x1, y, y1, z, z1
        yield z * z


def loudness(samples, window=None):
    """LUFS, ungated: of the whole, or of the loudest `window` seconds."""
    left, right = k_weighted_power(samples[::2]), k_weighted_power(samples[1::2])
    if window:
        span = round(window * RATE)
        energy = [0] * span + list(accumulate(map(sum, zip(left, right, strict=True))))
        power = max(map(sub, energy[span:], energy)) / span
    else:
        power = (sum(left) + sum(right)) / (len(samples) / 2)
    return -0.691 + 10 * math.log10(power / FULL_SCALE**2)


def table_mix(sounds, levels):
    a, b, c = levels
    return [
        a * x + b * y + c * z
        for x, y, z in zip(*(sounds[stem.name] for stem in TABLE), strict=True)
    ]


def seam_jump(samples):
    """The step from a loop's end to its start, as a multiple of the largest step in the 5 ms on either side."""
    ratios = []
    for channel in (samples[::2], samples[1::2]):
        end, start = channel[-220:], channel[:220]
        ratios.append(
            abs(start[0] - end[-1])
            / max(abs(b - a) for side in (end, start) for a, b in pairwise(side))
        )
    return max(ratios)


def tone(hertz, frames):
    return [FULL_SCALE * math.sin(2 * math.pi * hertz * (n // 2) / RATE) for n in range(2 * frames)]


def test_the_meters_read_known_signals():
    assert loudness(tone(997, RATE)) == pytest.approx(0, abs=0.1)
    assert loudness(tone(997, RATE), 0.2) == pytest.approx(0, abs=0.1)
    assert seam_jump(tone(100, 4410)) < 1.1
    assert seam_jump(tone(100, 4500)) > 10


def test_the_folder_holds_exactly_what_the_game_plays_and_is_small(sounds):
    assert sorted(path.name for path in FOLDER.iterdir()) == sorted(
        f"{name}.ogg" for name in [*EFFECTS, *LOOPS]
    )
    stored = sum(path.stat().st_size for path in FOLDER.iterdir())
    decoded = sum(2 * len(samples) for samples in sounds.values())
    print(f"{stored / 1e6:.2f} MB stored, {decoded / 1e6:.2f} MB decoded")
    assert stored < 4e6
    assert decoded < 22e6


def test_the_table_stems_are_equally_long(sounds):
    assert len({len(sounds[stem.name]) for stem in TABLE}) == 1


def test_no_effect_clips_even_on_top_of_all_the_stems(sounds):
    effect = max(peak(sounds[name]) for name in EFFECTS)
    menu, table = peak(sounds["menu"]), peak(table_mix(sounds, (1, 1, 1)))
    print(f"peaks: effect {effect:.2f}, menu {menu:.2f}, stems summed {table:.2f}")
    assert effect + max(menu, table) < 1


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_at_its_seam(sounds, name):
    print(f"{name}: seam {seam_jump(sounds[name]):.2f}")
    assert seam_jump(sounds[name]) < 1


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_without_a_click(sounds, name):
    assert peak(sounds[name][:2] + sounds[name][-2:]) < 0.02


def test_effects_of_a_kind_are_equally_loud(sounds):
    targets = {name: -23 if name in TOUCHES else -15 if name in STINGS else -19 for name in EFFECTS}
    targets |= {"haul_big": -17, "place": -17, "drumroll": -17, "haul_huge": -14}
    measured = {name: loudness(sounds[name], 0.2) for name in EFFECTS}
    print(
        f"effects: at most {max(abs(measured[name] - targets[name]) for name in EFFECTS):.2f} LU from the target"
    )
    assert measured == pytest.approx(targets, abs=0.5)


def test_music_grows_with_the_tension_but_stays_even(sounds):
    menu = loudness(sounds["menu"])
    table = [
        loudness(table_mix(sounds, [stem.level(tension) for stem in TABLE]))
        for tension in (0, 0.5, 1)
    ]
    print(f"LUFS: menu {menu:.1f}, table", *(f"{lufs:.1f}" for lufs in table))
    assert table == sorted(table)
    assert all(-25.5 < lufs < -20.5 for lufs in [menu, *table])


def test_each_flip_is_higher_than_the_last(sounds):
    def strongest_semitone(samples):
        ring = samples[RATE // 5 : RATE // 3 : 2]  # after the card's snap

        def strength(semitone):
            turn = -2j * math.pi * 220 * 2 ** (semitone / 12) / RATE
            return abs(sum(sample * cmath.exp(turn * n) for n, sample in enumerate(ring)))

        return max(range(40), key=strength)

    pitches = [strongest_semitone(sounds[name]) for name in FLIPS]
    assert pitches == sorted(set(pitches))
