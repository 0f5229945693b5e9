"""The emblems that belong in the sky: Bolt, Star, Moon, Rocket, Flame and Planet."""

from ..geometry import cut, ellipse, slab
from ..shapes import polygon, star, symmetric
from ..svg import CYAN, GOLD, INK, WHITE, group, line, solid
from .body import Body, resting, shoes, stance
from .eyes import LASHES
from .paint import (
    BRASS,
    CHERRY,
    NAVY,
    OUTLINE,
    ROSE,
    SNOW,
    STEEL,
    Tones,
    bead,
    blended,
    cord,
    gloss,
    moulded,
    patch,
    small,
    twinkle,
)


def bolt() -> Body:
    """A cocky sprinter, crackling with sparks."""
    skin = Tones("#fff8b0", "#ffd640", "#f58a12", "#fffbe0")
    corners = [(36, 5), (86, 2), (73, 32), (95, 31), (44, 96), (50, 68), (14, 69)]
    sparks = "M24 10L17 18L23 20L14 31"
    return Body(
        figure=moulded(polygon(corners, 4), skin)
        + gloss("M40 11L53 10.2M58 9.9L60 9.8")
        + cord(sparks, 1.8, CYAN),
        legs=shoes(CHERRY, skin.dark, apart=13, x=48, hip=64),
        skin=skin,
        eyes=(50, 34, 50),
        mouth=(48, 52, 49),
        top=(58, 6),
        shoulders=((24, 56), (73, 56)),
        hips=(48, 74),
        iris="#1f8bff",
        swaps=stance("hip", "down") | resting("open", "cocked", "smug"),
    )


def shining_star() -> Body:
    """A born performer, who stands on two of her points."""
    skin = Tones("#d2faff", "#40d6ff", "#1877e6", "#f3c6ff")
    outline = star(50, 52, 53, 30, soft=8)
    glow = solid(star(50, 52, 38, 23, soft=8), WHITE, 0.2)
    return Body(
        figure=moulded(outline, skin, glow)
        + gloss("M47.5 12L42.5 22M12 38.5L21 36.5")
        + twinkle(80, 15, 8, GOLD)
        + twinkle(90, 25, 3.5)
        + twinkle(19, 19, 5),
        legs=shoes(ROSE, skin.dark, apart=24, hip=82),
        skin=skin,
        eyes=(50, 47, 50),
        mouth=(50, 63, 48),
        top=(50, 12),
        shoulders=((26, 63), (74, 63)),
        hips=(50, 76),
        iris="#e0309a",
        swaps=stance("hip", "out") | resting("lashes", "arched", "grin") | LASHES,
    )


def moon() -> Body:
    """A sleepy crescent in a nightcap."""
    skin = Tones("#ffd3ec", "#ff78c4", "#c22d9c", "#bff6ff")
    outline = (
        "M58 13C30 10 11 30 11 52C11 74 30 89 54 88C74 87 90 76 94 56"
        "C85 67 66 68 62 52C59 40 60 28 70 19Q66 14 58 13Z"
    )
    craters = ellipse(66, 77, 5, 3.6) + ellipse(79, 72, 2.8, 2.2) + ellipse(53, 81, 2.4, 1.8)
    cap = "M23 24C30 4 56 -2 72 6C82 11 87 20 86 31C81 24 75 20 67 21Z"
    stars = twinkle(47, 10, 3.2, GOLD) + twinkle(63, 9, 2.4) + twinkle(76, 15, 2.6, GOLD)
    brim = "M20 24C32 13 54 12 69 18Q72 23 66 26C52 21 36 22 24 31Q18 30 20 24Z"
    return Body(
        figure=moulded(outline, skin, solid(craters, skin.dark, 0.55))
        + moulded(cap, NAVY, stars, depth=4)
        + small(brim, SNOW)
        + small(star(85, 38, 10, 5.2, soft=1.6), BRASS),
        legs=shoes(NAVY, skin.dark, x=47),
        skin=skin,
        eyes=(38, 48, 45),
        mouth=(40, 63, 40),
        top=(48, 10),
        shoulders=((23, 69), (62, 70)),
        iris="#5a3df0",
        swaps=stance("down", "down") | resting("sleepy", "arched", "smile") | LASHES,
    )


def rocket() -> Body:
    """A daredevil who stands on his fins, with the engine running."""
    skin = Tones("#dcffc8", "#70f078", "#149e6a", "#c8fbff")
    hull = symmetric("M50 2C66 12 77 32 76 54C76 66 72 76 67 82L50 82")
    nose, band = cut(hull, ellipse(50, -6, 44, 29)), cut(hull, slab(0, 75, 100, 90))
    rivets = solid("".join(ellipse(x, 78.6, 1) for x in (38, 46, 54, 62)), INK, 0.6)
    markings = blended(nose, CHERRY) + line(nose, 1.8, INK) + patch(band, "#e9efff") + rivets
    fins = (
        "M72 56C88 64 92 80 88 98C82 90 75 84 64 81Z",
        "M28 56C12 64 8 80 12 98C18 90 25 84 36 81Z",
    )
    exhaust = symmetric("M50 84L59 84Q61 93 50 99")
    return Body(
        figure="".join(small(fin, CHERRY) for fin in fins)
        + moulded(hull, skin, markings)
        + gloss("M46 10Q42 13 39.5 17"),
        legs=patch(exhaust, "#ff9a1f")
        + solid(symmetric("M50 84L55 84Q56 91 50 95"), "#fff6b8")
        + small(polygon([(40, 80), (60, 80), (63, 87), (37, 87)], 1.5), STEEL),
        skin=skin,
        eyes=(50, 44, 47),
        mouth=(50, 59.5, 42),
        top=(50, 11),
        shoulders=((27, 60), (73, 60)),
        iris="#f0741f",
        swaps=stance("down", "down") | resting("open", "high", "grin"),
    )


def flame() -> Body:
    """A hothead, on two lumps of coal."""
    skin = Tones("#ffb05c", "#ff7068", "#d81b55", "#ffe08a")
    outline = (
        "M45 2C62 7 71 19 69 32Q77 28 78 17C90 31 85 44 85 56C86 78 70 90 50 90"
        "C30 90 14 78 15 58C15 47 19 42 16 29Q25 32 28 38C25 22 48 18 45 2Z"
    )
    core = (
        "M52 22C61 30 61 37 61 42Q68 42 72 37C80 56 80 85 50 85"
        "C22 85 21 62 26 48Q30 50 35 48C36 36 51 35 52 22Z"
    )
    embers = "M30 8Q36 15 29 20Q24 16 30 8ZM84 4Q89 9 85 13Q80 10 84 4Z"
    heat = Tones("#ffb347", "#ffc45e", "#fff0a8", WHITE)
    return Body(
        figure=moulded(outline, skin, blended(core, heat)) + patch(embers, GOLD),
        legs=shoes(Tones("#8b78b8", "#54427f", "#2c1f52", "#ff9a5c"), skin.dark),
        skin=skin,
        eyes=(50, 55, 52),
        mouth=(50, 72, 45),
        top=(52, 16),
        shoulders=((22, 70), (78, 70)),
        iris="#e8451c",
        swaps=stance("down", "hip") | resting("keen", "keen", "smirk"),
    )


def planet() -> Body:
    """An easy-going giant, with a ring for a belt and a moon for a pet."""
    skin = Tones("#cfe0ff", "#78a0ff", "#4440d6", "#9ff3ff")
    globe = ellipse(50, 49, 35)
    bands = ""
    for y, tall, colour in ((20, 4, WHITE), (27, 2, skin.dark), (55, 5, WHITE)):
        band = polygon([(0, y + 9), (100, y - 9), (100, y - 9 + tall), (0, y + 9 + tall)])
        bands += solid(cut(globe, band), colour, 0.4)
    outer, inner = "M1.5 64C1.5 87 98.5 87 98.5 64", "M89 63C89 76 11 76 11 63"
    ring = ellipse(50, 64, 48.5, 14) + ellipse(50, 63, 39, 8)
    far = solid(ring, "#f5a81f") + line(ring, OUTLINE, INK)
    near = (
        blended(outer + inner.replace("M", "L") + "Z", BRASS._replace(light="#f5a81f"))
        + line(outer + inner, OUTLINE, INK)
        + gloss("M14 73Q22 76 33 77", 1.4)
    )
    tilt = "rotate(-12 50 64)"
    return Body(
        figure=group(tilt, far)
        + moulded(globe, skin, bands, depth=8)
        + gloss("M25 32Q29 24 37 20")
        + group(tilt, near)
        + bead(88, 15, 6, ROSE)
        + twinkle(10, 22, 4.5),
        legs=shoes(SNOW, skin.dark),
        skin=skin,
        eyes=(49, 41, 54),
        mouth=(50, 57, 44),
        top=(50, 16),
        shoulders=((22, 53), (78, 50)),
        iris="#12b5a0",
        swaps=stance("out", "out") | resting("open", "arched", "smile"),
    )
