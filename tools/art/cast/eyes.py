"""Eyes and brows, in a box of 100 whose centre lies between the eyes.

Open eyes have three layers: the whites, the pupils that move with the gaze, and lids on top.
"""

from ..geometry import crescent, cut, ellipse, points_of, tube
from ..shapes import polygon, polyline, twins
from ..svg import GOLD, INK, WHITE, group, inked, line, solid
from .body import mirrored
from .paint import SHADOW, Part

BOX = (0, 10, 100, 78)
X, Y, ACROSS, DOWN = 69.5, 50, 16.5, 19.5  # the right eye; the left is its mirror image
EYE = ellipse(X, Y, ACROSS, DOWN)
WIDE_EYE = ellipse(X + 1, Y, ACROSS + 2.5, DOWN + 3)
DEMON_EYE = "M55 60L93 33C99 64 76 80 55 60Z"
SMILING_EYE = "M53 55C51 22 88 22 86 55Q86 67 81 66Q70 61 58 66Q53 67 53 55Z"
LINE = 3
LASHES = {"eyes_keen": "eyes_keen_lashes", "eyes_smiling": "eyes_smiling_lashes"}


def _flip(svg: str) -> str:
    return group("translate(100 0) scale(-1 1)", svg)


def _whites(eye: str) -> str:
    return mirrored(solid(eye, "$whites"), solid(crescent(eye, 0, 7), SHADOW, 0.16))


def _lid(inner: float, outer: float, beyond: float) -> str:
    """A lid whose edge runs between two heights, and which covers the eye towards `beyond`."""
    window = polygon([(50, inner), (90, outer), (90, beyond), (50, beyond)])
    return inked(cut(EYE, window), "$lids", LINE)


def _lids(top: tuple[float, float] | None = None, bottom: tuple[float, float] | None = None) -> str:
    """The right eye's line and lids. Each lid is its height by the nose and by the ear."""
    drawn = line(EYE, LINE, INK) + solid(crescent(EYE, 10, 4.6), INK)
    if bottom:
        drawn += _lid(*bottom, beyond=100)
    if top:
        inner, outer = top
        edge = cut(EYE, polygon([(50, inner), (90, outer), (90, outer + 3.6), (50, inner + 3.6)]))
        drawn += _lid(inner, outer, beyond=0) + solid(edge, INK)
    return drawn


def _pupil(x: float, y: float, size: float) -> str:
    iris = ellipse(0, 0, 10.8, 13)
    return group(
        f"translate({x:g} {y:g}) scale({size:g})",
        inked(iris, "$iris", 1.6),
        solid(crescent(iris, 180, 4), WHITE, 0.3),
        group("scale($pupil 1)", solid(ellipse(0, -1, 7.6, 9.6), INK)),
        solid(ellipse(-4, -5.5, 3.9) + ellipse(4.4, 4.6, 1.7)),
    )


def _pupils(size: float, y: float = Y) -> str:
    """A pair, set a little towards the nose so that they seem to focus."""
    return _pupil(100 - X + 2, y, size) + _pupil(X - 2, y, size)


def _open_eyes() -> dict[str, tuple[str, str, str]]:
    """Each pair of open eyes as its whites, its pupils, and its lids."""
    plain = _whites(EYE)
    smiling = line(SMILING_EYE, LINE + 0.6, INK) + solid(crescent(SMILING_EYE, 10, 4.6), INK)
    lashes = solid("M79 33Q88 33 92 26Q92 36 85 41ZM84 40Q91 41 96 36Q94 45 86 47Z", INK)
    wet = line("M60 62Q69 69 80 62", 4, "#7fdcff", 0.9)
    wide = mirrored(line(WIDE_EYE, LINE, INK))
    demon_pupils = solid(twins("M75 47Q81 56 75 65Q69 56 75 47Z"), INK)
    demon_brow = solid("M51 64L52 44L56 51Q76 37 99 25L95 36Z", INK)
    demon_glow = mirrored(solid(DEMON_EYE, GOLD), solid(crescent(DEMON_EYE, -20, 9), "#ff9a1f"))
    return {
        "open": (plain, _pupils(1), mirrored(_lids())),
        "lashes": (plain, _pupils(1), mirrored(lashes, _lids())),
        "sleepy": (plain, _pupils(1), mirrored(lashes, _lids(top=(43, 46)))),
        "keen": (plain, _pupils(1), mirrored(_lids(top=(38, 31)))),
        "keen_lashes": (plain, _pupils(1), mirrored(lashes, _lids(top=(38, 31)))),
        "smiling_lashes": (_whites(SMILING_EYE), _pupils(0.92, y=47.5), mirrored(lashes, smiling)),
        "smiling": (_whites(SMILING_EYE), _pupils(0.92, y=47.5), mirrored(smiling)),
        "sly": (plain, _pupils(1), mirrored(_lids(top=(49, 44)))),
        "angry": (plain, _pupils(0.78), mirrored(_lids(top=(54, 32), bottom=(67, 63)))),
        "worried": (plain, _pupils(0.78), mirrored(_lids(top=(28, 39)))),
        "sad": (plain, _pupils(1), mirrored(wet, _lids(top=(33, 50)))),
        "doubting": (plain, _pupils(1), _flip(_lids((48, 48), (63, 62))) + _lids(top=(37, 36))),
        "wide": (_whites(WIDE_EYE), _pupils(0.46), wide),
        "odd": (plain, _pupil(29, 46, 0.55) + _pupil(69, 52, 0.95), mirrored(_lids())),
        "demon": (demon_glow, demon_pupils, mirrored(line(DEMON_EYE, LINE, INK), demon_brow)),
    }


def _brow(spine: str) -> str:
    (x, y), *_ = points_of(spine)
    return solid(tube(spine, 6, 8.4, 2), INK) + solid(ellipse(x, y, 3), INK)


def _brows() -> dict[str, str]:
    arched, high = _brow("M60 24Q71 17 83 24"), _brow("M60 20Q72 11 85 20")
    low = _brow("M56 32Q70 29 85 26")
    return {
        "none": "",
        "arched": mirrored(arched),
        "high": mirrored(high),
        "keen": mirrored(_brow("M58 27Q72 17 86 21")),
        "angry": mirrored(_brow("M55 40Q70 27 90 21")),
        "worried": mirrored(_brow("M57 18Q68 27 87 28")),
        "cocked": _flip(low) + high,
    }


def parts() -> dict[str, Part]:
    """Every part of the eyes, by name. The game moves whatever stands inside `$gaze`."""
    drawn = {f"brows_{name}": brows for name, brows in _brows().items()}
    for name, (whites, pupils, lids) in _open_eyes().items():
        drawn[f"eyes_{name}"] = whites + group("translate($gaze)", pupils) + lids
    squeezed = polyline([(84, 39), (58, 53), (84, 62)])
    drawn |= {
        "eyes_shut": mirrored(line("M55 53Q70 66 85 52", 5.4, INK)),
        "eyes_laughing": mirrored(line("M56 57C59 36 81 36 84 57", 6.4, INK)),
        "eyes_squeezed": mirrored(line(squeezed, 6.4, INK)),
    }
    return {name: Part(svg, BOX) for name, svg in drawn.items()}
