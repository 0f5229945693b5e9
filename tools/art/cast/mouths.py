"""Mouths, in a box of 100 whose centre is the middle of the upper lip."""

from ..geometry import crescent, cut, ellipse, points_of, slab
from ..shapes import polygon, symmetric, twins
from ..svg import INK, PAPER, WHITE, inked, line, solid
from .paint import Part

BOX = (12, 32, 88, 86)
LINE = 4
THROAT, TONGUE = "#520a2e", "#ff6b94"
TOOTH = 10.5  # the width of a pointed tooth

# Open mouths have no dents, so that teeth and tongues can be cut to fit them.
_OPEN = {
    "grin": symmetric("M50 47L70 45Q75 45 73 50C69 63 60 69 50 69"),
    "laugh": symmetric("M50 44L71 43Q77 43 76 50C74 68 63 79 50 79"),
    "scream": symmetric("M50 44C64 44 72 56 73 72Q73 79 66 79L50 79"),
    "gasp": ellipse(50, 61, 11.5, 15),
    "eager": "M30 48L70 44Q75 44 73 50C67 72 39 76 28 53Q26 48 30 48Z",
}
_CLENCHED = {
    "grimace": "M33 48L66 45C78 45 79 68 68 67L33 65C24 65 24 49 33 48Z",
    "snarl": symmetric("M50 47C62 47 71 51 74 63Q75 68 69 68L50 68"),
    "smug": "M29 51L73 41Q78 40 77 46C72 70 40 72 27 55Q25 52 29 51Z",
}
_SHUT = {
    "smile": "M34 50Q50 65 66 50",
    "smirk": "M36 55Q55 62 68 47M64 44Q70 45 72 50",
    "wobble": "M30 58Q35 49 40 55Q45 62 50 55Q55 49 60 55Q65 62 70 54",
    "frown": "M35 62Q50 45 65 62",
    "flat": "M38 59Q50 53 65 53",
    "cat": twins("M50 48C51 60 66 61 69 49"),
}


def _fangs(mouth: str, length: float) -> str:
    """Two rows of pointed teeth, which follow the lips."""
    lips = points_of(mouth)
    middle = (min(y for _, y in lips) + max(y for _, y in lips)) / 2
    teeth = ""
    for index in range(-2, 3):
        x = 50 + index * TOOTH
        for x_tip, way in ((x, 1), (x + TOOTH / 2, -1)):
            near = [y for lip_x, y in lips if abs(lip_x - x_tip) < 2]
            if near:
                root = min(near) if way == 1 else max(near)
                tip = root + way * min(length, abs(middle - root) * 1.25)
                back = root - way * 6
                tooth = [(x_tip - TOOTH * 0.75, back), (x_tip + TOOTH * 0.75, back), (x_tip, tip)]
                teeth += solid(cut(mouth, polygon(tooth)), PAPER)
    return teeth


def _open(mouth: str, teeth: str) -> str:
    bottom = max(y for _, y in points_of(mouth))
    tongue = cut(mouth, ellipse(53, bottom, 15, 11))
    return solid(mouth, THROAT) + solid(tongue, TONGUE) + teeth + line(mouth, LINE, INK)


def _clenched(mouth: str) -> str:
    gaps = "".join(cut(mouth, slab(x - 0.9, 0, x + 0.9, 100)) for x in (39, 51, 63))
    shade = solid(crescent(mouth, 180, 6), "#cfc6f2")
    return solid(mouth, WHITE) + shade + solid(gaps, INK) + line(mouth, LINE, INK)


def parts() -> dict[str, Part]:
    """Every mouth by name, with a fanged version of those that show teeth."""
    drawn = {name: line(lips, LINE + 0.8, INK) for name, lips in _SHUT.items()}
    for name, mouth in _OPEN.items():
        top = min(y for _, y in points_of(mouth))
        teeth = solid(cut(mouth, ellipse(50, top - 2, 40, 11)))
        drawn[name] = _open(mouth, "" if name == "gasp" else teeth)
        drawn[f"{name}_fanged"] = _open(mouth, _fangs(mouth, 11))
    for name, mouth in _CLENCHED.items():
        drawn[name] = _clenched(mouth)
        drawn[f"{name}_fanged"] = solid(mouth, THROAT) + _fangs(mouth, 13) + line(mouth, LINE, INK)
    buck_teeth = inked(slab(42, 55, 58, 69, 3), WHITE, 3) + line("M50 58V68", 1.8, INK)
    forked = "M50 58Q48 67 53 72L49 79M53 72L60 77"
    fangs = inked(twins("M57 56L61 68L66 53Z"), WHITE, 2.4)
    tongue = inked("M48 58C47 76 66 75 63 53Z", TONGUE, 3.2) + line("M55 58L56 65", 1.8, THROAT)
    wide_smile = line("M27 48Q50 66 73 48", LINE, INK)
    leer = symmetric("M50 54Q70 54 85 38Q76 72 50 82")
    upper = twins("M50 54L55 66L60 53L66 65L70 49.5L75 57L79 44Q66 54 50 54Z")
    lower = symmetric("M50 70L54 79L60 68L62 75L50 81")
    drawn |= {
        "leer": solid(leer, THROAT) + solid(upper + lower, PAPER) + line(leer, LINE * 0.85, INK),
        "buck": buck_teeth + drawn["smile"],
        "hiss": line(forked, 7, INK) + line(forked, 3.4, "#ff3b5e") + fangs + wide_smile,
        "tongue": tongue + drawn["smile"],
        "pout": inked(ellipse(50, 56, 10, 9), "#ff7a8a", 3.4) + solid(ellipse(50, 56, 4), THROAT),
    }
    return {f"mouth_{name}": Part(svg, BOX) for name, svg in drawn.items()}


FANGS = {f"mouth_{name}": f"mouth_{name}_fanged" for name in _OPEN | _CLENCHED}
