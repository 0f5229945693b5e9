"""Eyes and brows, in a box of 100 whose centre lies between the eyes.

Open eyes are three parts: the whites, the pupils that move with the gaze, and lids on top.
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
DEMON_EYE = "M55 60L93 33C98 62 76 78 55 60Z"
LINE = 3.6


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
    drawn = line(EYE, LINE, INK) + solid(crescent(EYE, 10, 4), INK)
    if bottom:
        drawn += _lid(*bottom, beyond=100)
    if top:
        inner, outer = top
        edge = cut(EYE, polygon([(50, inner), (90, outer), (90, outer + 3.6), (50, inner + 3.6)]))
        drawn += _lid(inner, outer, beyond=0) + solid(edge, INK)
    return drawn


def _pupils(size: float, slit: bool = False) -> str:
    drawn = ""
    for x in (100 - X + 2, X - 2):
        iris = ellipse(0, 0, 10.5, 12.5)
        pupil = ellipse(0, -0.5, 3.4, 10) if slit else ellipse(0, -1, 7, 8.6)
        drawn += group(
            f"translate({x:g} 51) scale({size:g})",
            inked(iris, "$iris", 1.6),
            solid(crescent(iris, 180, 4), WHITE, 0.3),
            solid(pupil, INK),
            solid(ellipse(-4, -5.5, 3.9) + ellipse(4.4, 4.6, 1.7)),
        )
    return drawn


def _open_eyes() -> dict[str, tuple[str, str, str]]:
    """Each pair of open eyes as its whites, the name of its pupils, and its lids."""
    plain = _whites(EYE)
    cheek = inked(cut(EYE, ellipse(X + 2, 81, 26, 19)), "$lids", LINE)
    lashes = solid("M79 33Q88 33 92 26Q92 36 85 41ZM84 40Q91 41 96 36Q94 45 86 47Z", INK)
    wet = line("M60 62Q69 69 80 62", 4, "#7fdcff", 0.9)
    wide = mirrored(line(WIDE_EYE, LINE, INK))
    demon_brow = solid("M51 64L52 44L56 51Q76 37 99 25L95 36Z", INK)
    demon_glow = mirrored(solid(DEMON_EYE, GOLD), solid(crescent(DEMON_EYE, -20, 9), "#ff9a1f"))
    return {
        "open": (plain, "pupils", mirrored(_lids())),
        "lashes": (plain, "pupils", mirrored(lashes, _lids())),
        "sleepy": (plain, "pupils", mirrored(lashes, _lids(top=(43, 46)))),
        "keen": (plain, "pupils", mirrored(_lids(top=(42, 29)))),
        "smiling": (plain, "pupils", mirrored(_lids(), cheek)),
        "sly": (plain, "pupils", mirrored(_lids(top=(49, 44)))),
        "angry": (plain, "pupils_small", mirrored(_lids(top=(54, 32), bottom=(67, 63)))),
        "worried": (plain, "pupils_small", mirrored(_lids(top=(28, 39)))),
        "sad": (plain, "pupils", mirrored(wet, _lids(top=(33, 50)))),
        "doubting": (plain, "pupils", _flip(_lids((48, 48), (63, 62))) + _lids(top=(37, 36))),
        "wide": (_whites(WIDE_EYE), "pupils_tiny", wide),
        "odd": (plain, "pupils_odd", mirrored(_lids())),
        "demon": (demon_glow, "pupils_demon", mirrored(line(DEMON_EYE, LINE, INK), demon_brow)),
    }


def _brow(spine: str) -> str:
    (x, y), *_ = points_of(spine)
    return inked(tube(spine, 4.5, 6.5, 1.5), INK, 1.6) + solid(ellipse(x, y, 3), INK)


def _brows() -> dict[str, str]:
    arched, high = _brow("M60 24Q71 17 83 24"), _brow("M60 20Q72 11 85 20")
    low = _brow("M56 32Q70 29 85 26")
    return {
        "none": "",
        "arched": mirrored(arched),
        "high": mirrored(high),
        "keen": mirrored(_brow("M57 31Q70 21 86 20")),
        "angry": mirrored(_brow("M55 40Q70 27 90 21")),
        "worried": mirrored(_brow("M57 18Q68 27 87 28")),
        "cocked": _flip(low) + high,
    }


def parts() -> dict[str, Part]:
    """Every part of the eyes, by name. The game moves whatever stands inside `$gaze`."""
    pupils = {
        "pupils": (_pupils(1), _pupils(1, slit=True)),
        "pupils_small": (_pupils(0.78), _pupils(0.78, slit=True)),
        "pupils_tiny": (_pupils(0.46),) * 2,
        "pupils_odd": (
            group("rotate(-11 50 50) translate(50 0) scale(1.2 1) translate(-50 0)", _pupils(0.66)),
        )
        * 2,
        "pupils_demon": (solid(twins("M76 45Q82 55 76 64Q70 55 76 45Z"), INK),) * 2,
    }
    drawn = {f"brows_{name}": brows for name, brows in _brows().items()}
    for name, (whites, pupil_name, lids) in _open_eyes().items():
        round_pupils, slits = pupils[pupil_name]
        drawn[f"eyes_{name}"] = whites + group("translate($gaze)", round_pupils) + lids
        drawn[f"eyes_{name}_slit"] = whites + group("translate($gaze)", slits) + lids
    squeezed = polyline([(84, 39), (58, 53), (84, 62)])
    drawn |= {
        "eyes_shut": mirrored(line("M55 53Q70 66 85 52", 5.4, INK)),
        "eyes_laughing": mirrored(line("M56 57C59 36 81 36 84 57", 6.4, INK)),
        "eyes_squeezed": mirrored(line(squeezed, 6.4, INK)),
    }
    return {name: Part(svg, BOX) for name, svg in drawn.items()}


SLIT_EYES = {f"eyes_{name}": f"eyes_{name}_slit" for name in _open_eyes()}
