"""Measures the shipped sounds as the game's mixer decodes them. `pytest -s` prints the figures."""

import cmath
import math
from array import array
from itertools import accumulate, combinations, pairwise
from operator import mul, sub
from pathlib import Path

import pygame
import pytest

from scenes.stage.audio.catalogue import (
    EFFECTS,
    FLIPS,
    MARGIN,
    PIECES,
    RATE,
    TUNES,
    piece_file,
    stem_volumes,
)
from tests.cases import slow_but

FOLDER = Path(__file__).parents[2] / "assets" / "sounds"
FULL_SCALE = 32767
TOUCHES = {"move", "slide", "land", "turn", "whoosh", "shuffle", "step", "pop", "guess"}
STINGS = {"life", "gift", "death", "summon", "go", "declare", "hit", "miss", "survive", "ace"}
STINGS |= {"fanfare", "award", "highscore"}


@pytest.fixture(scope="module")
def decode():
    """Turns a file into its samples, left and right interleaved."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    yield lambda file: array("h", pygame.mixer.Sound(FOLDER / file).get_raw())
    pygame.mixer.quit()


@pytest.fixture(scope="module")
def sounds(decode):
    return {name: decode(f"{name}.ogg") for name in EFFECTS}


@pytest.fixture(scope="module", params=slow_but(["menu"], TUNES))
def tune(request):
    return request.param


@pytest.fixture(scope="module")
def pieces(decode, tune):
    """Each piece of a tune as a list of its stems, with their margins."""
    count = len(TUNES[tune])
    files = [decode(piece_file(tune, index)) for index in range(PIECES)]
    (size,) = {len(file) // count for file in files}
    return [[file[n * size : (n + 1) * size] for n in range(count)] for file in files]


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


def mixed(stems, volumes):
    scaled = [map(volume.__mul__, stem) for stem, volume in zip(stems, volumes, strict=True)]
    return list(map(sum, zip(*scaled, strict=True)))


def likeness(first, second):
    """1 for the same waveform, and about 0 for unrelated ones."""
    return sum(map(mul, first, second)) / math.hypot(*first) / math.hypot(*second)


def tone(hertz, frames):
    return [FULL_SCALE * math.sin(2 * math.pi * hertz * (n // 2) / RATE) for n in range(2 * frames)]


def test_the_meters_read_known_signals():
    assert loudness(tone(997, RATE)) == pytest.approx(0, abs=0.1)
    assert loudness(tone(997, RATE), 0.2) == pytest.approx(0, abs=0.1)
    assert likeness(tone(100, 4410), tone(100, 4410)) == pytest.approx(1)
    assert likeness(tone(100, 4410), tone(150, 4410)) == pytest.approx(0, abs=0.01)


def test_the_folder_holds_exactly_what_the_game_plays_and_is_small(sounds):
    expected = {f"{name}.ogg" for name in EFFECTS}
    expected |= {piece_file(tune, index) for tune in TUNES for index in range(PIECES)}
    files = [path for path in FOLDER.rglob("*") if path.is_file()]
    assert {path.relative_to(FOLDER).as_posix() for path in files} == expected
    stored = sum(path.stat().st_size for path in files)
    decoded = sum(2 * len(samples) for samples in sounds.values())
    print(f"{stored / 1e6:.2f} MB stored; the effects take {decoded / 1e6:.2f} MB decoded")
    assert stored < 7.2e6
    assert decoded < 10e6


def test_a_tune_lasts_a_minute_and_no_piece_of_it_comes_twice(tune, pieces):
    seconds = PIECES * (len(pieces[0][0]) / 2 - 2 * MARGIN) / RATE
    thinned = [stems[0][::62] for stems in pieces]
    closest = max(likeness(*pair) for pair in combinations(thinned, 2))
    print(f"{tune}: {seconds:.0f} s; its two most similar pieces are {closest:.2f} alike")
    assert seconds > 60
    assert closest < 0.97


def test_each_piece_leads_into_the_next_and_the_last_into_the_first(pieces):
    overlap = 2 * 2 * MARGIN
    for before, after in pairwise([*pieces, pieces[0]]):
        for ending, beginning in zip(before, after, strict=True):
            assert likeness(ending[-overlap:], beginning[:overlap]) > 0.9


def test_no_effect_clips_even_on_top_of_the_fullest_music(sounds, tune, pieces):
    effect = max(map(peak, sounds.values()))
    volumes = stem_volumes(tune, 1)
    # Every seventh sample keeps this quick. `python -m tools.sounds` prints the exact peak.
    music = max(peak(mixed([stem[::7] for stem in stems], volumes)) for stems in pieces)
    print(f"peaks: effect {effect:.2f}, {tune} {music:.2f}")
    assert effect + music < 0.97


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_without_a_click(sounds, name):
    assert peak(sounds[name][:2] + sounds[name][-2:]) < 0.02


@pytest.mark.slow
def test_effects_of_a_kind_are_equally_loud(sounds):
    targets = {name: -23 if name in TOUCHES else -15 if name in STINGS else -19 for name in EFFECTS}
    targets |= {"haul_big": -17, "place": -17, "drumroll": -17, "haul_huge": -14}
    measured = {name: loudness(sounds[name], 0.2) for name in EFFECTS}
    assert measured == pytest.approx(targets, abs=0.5)


def test_music_grows_with_the_tension_but_stays_even(tune, pieces):
    excerpt = [stem[: 4 * RATE] for stem in pieces[PIECES // 4]]
    lufs = [loudness(mixed(excerpt, stem_volumes(tune, tension))) for tension in (0, 0.5, 1)]
    print(f"{tune}, LUFS:", *(f"{level:.1f}" for level in lufs))
    assert all(-27 < level < -19 for level in lufs)
    if tune != "menu":
        assert lufs[0] < lufs[1] < lufs[2]


def test_each_flip_is_higher_than_the_last(sounds):
    def strongest_semitone(samples):
        ring = samples[RATE // 5 : RATE // 3 : 2]  # after the card's snap

        def strength(semitone):
            turn = -2j * math.pi * 220 * 2 ** (semitone / 12) / RATE
            return abs(sum(sample * cmath.exp(turn * n) for n, sample in enumerate(ring)))

        return max(range(40), key=strength)

    pitches = [strongest_semitone(sounds[name]) for name in FLIPS]
    assert pitches == sorted(set(pitches))
