"""The emblems that live nearer the ground: Cat, Ghost, Anchor, Cactus, Fish and Tune."""

from ..geometry import cut, ellipse, slab
from ..shapes import polar, polygon, symmetric, twins
from ..svg import CYAN, INK, PINK, WHITE, group, line, solid
from .arms import BRANCHES, FINS
from .body import Body, belly, mirrored, paws, resting, shoes, stance
from .paint import (
    BRASS,
    CREAM,
    NAVY,
    ROSE,
    SNOW,
    Tones,
    bead,
    cord,
    gloss,
    moulded,
    patch,
    small,
)


def cat() -> Body:
    """A ginger tom who has seen it all before."""
    skin = Tones("#ffd08a", "#ff9646", "#d9501e", "#ffe9c4")
    head = symmetric("M50 16C68 16 81 25 83 41L90 49L84 51L88 58L80 59C74 68 62 71 50 71")
    ear = small(
        "M58 20Q70 6 83 3Q88 18 81 35Z", skin, solid("M67 21Q73 13 80 10Q82 19 79 28Z", ROSE.base)
    )
    stripes = solid("M46.5 17L50 29L53.5 17Z" + twins("M57 17L58 25L63 18Z"), "#c2410f")
    muzzle = belly(cut(head, ellipse(50, 66, 23, 16)), CREAM)
    torso = symmetric("M50 62L64 62C72 72 73 84 66 92L50 92")
    tail = "M66 88C86 94 94 82 88 70"
    return Body(
        figure=moulded(torso, skin, belly(ellipse(50, 82, 11, 9), CREAM), depth=5)
        + mirrored(ear)
        + moulded(head, skin, stripes, muzzle)
        + gloss("M26 30Q29 24 35 22")
        + patch(polygon([(45.5, 50.5), (54.5, 50.5), (50, 56)], 2), PINK)
        + line(twins("M76 54L96 50M75 58L94 62"), 1.1, CREAM.base)
        + bead(50, 75, 4.2, BRASS),
        legs=cord(tail, 7, skin.base) + line("M89.5 75L88 70", 7, CREAM.base) + paws(CREAM),
        skin=skin,
        eyes=(50, 41, 56),
        mouth=(50, 58, 38),
        top=(50, 18),
        shoulders=((33, 74), (67, 74)),
        hips=(50, 82),
        iris="#5fd643",
        hands=CREAM.base,
        pupil=0.45,
        swaps=stance("down", "hip") | resting("open", "arched", "cat"),
    )


def ghost() -> Body:
    """A prankster under a patched sheet, whose trainers give the game away."""
    skin = Tones("#ead9ff", "#c4a0ff", "#7443e0", "#8ff0ff")
    sheet = (
        "M48 12C54 11 60 9 62 3C70 8 69 15 67 18C78 26 79 40 79 52C79 66 83 73 88 81"
        "Q80 88 73 80Q66 91 58 82Q50 91 42 82Q34 91 27 80Q20 88 12 81"
        "C17 73 21 66 21 50C21 28 28 15 48 12Z"
    )
    folds = line("M27 79Q29 74 29 70M42 81L42.5 75M58 81L57.5 75", 1.4, skin.dark)
    stitches = line("M63 70L66 70M70 65L70 68M72 73L75 73M67 75L67 78", 0.9, INK)
    mend = group("rotate(-14 69 71)", patch(slab(64.5, 66.5, 73.5, 76, 1), ROSE.base), stitches)
    return Body(
        figure=moulded(sheet, skin, folds, mend) + gloss("M28 31Q31 22 39 18.5"),
        legs=shoes(Tones("#b8fff0", "#2ee6c8", "#0f94a0", WHITE), SNOW.base),
        skin=skin,
        eyes=(50, 41, 52),
        mouth=(50, 57, 46),
        top=(48, 14),
        shoulders=((24, 56), (76, 56)),
        iris="#7a2ee0",
        hands=skin.base,
        swaps=stance("out", "out") | resting("open", "cocked", "tongue"),
    )


def anchor() -> Body:
    """An old salt in a sailor's cap, who rocks on his flukes."""
    skin = Tones("#c8fff0", "#46e8c8", "#0f8fa0", "#e6ffff")
    flukes = symmetric(
        "M50 48L56 48L56 82Q56 88 63 86Q73 84 78 79L71 76L91 66L91 88L85 84C77 94 62 94 50 98.5"
    )
    cap = small(symmetric("M50 2C60 2 67 5 68 13L50 13"), SNOW)
    ribbon = line("M30 13.5Q50 12 70 13.5", 1.6, NAVY.base)
    brim = small(symmetric("M50 9Q64 9 74 8L71 18Q62 16 50 16"), SNOW, ribbon)
    return Body(
        figure=moulded(flukes, skin, depth=4)
        + cord("M43 70L57 67M43 75.5L57 72.5", 2.4, "#f5c878")
        + small(slab(29, 54, 71, 62, 4), skin)
        + moulded(ellipse(50, 33, 27, 23), skin, depth=6)
        + group("rotate(-8 50 30)", cap, brim)
        + gloss("M12.5 79L12.5 72", 1.6),
        legs="",
        skin=skin,
        eyes=(50, 32.5, 45),
        mouth=(50, 45, 36),
        top=(48, 8),
        shoulders=((30, 58), (70, 58)),
        hips=(50, 82),
        iris="#2a54e0",
        swaps=stance("fist", "fist")
        | resting("open", "cocked", "smirk")
        | {"arm_down": "arm_fist"},
    )


def cactus() -> Body:
    """Prickly and unimpressed, in spite of the flower."""
    skin = Tones("#f0ffa8", "#c8f046", "#3f9e2c", "#eaffd6")
    trunk = symmetric("M50 10C66 10 75 21 75 38C75 54 73 66 69 78L50 78")
    ribs = line(
        "M50 12V24M39 14Q35 19 34 25M61 14Q65 19 66 25M38 68V76M50 70V76M62 68V76",
        1.3,
        skin.dark,
        0.7,
    )
    spines = "M28 22L23 18M25 32L20 30M36 13L33 8M75 30L80 27M28 70L23 70M72 70L77 70"
    petals = "".join(
        patch(ellipse(*polar(67, 12, 5.6, at), 4.4), "#ff6bb5") for at in range(0, 360, 72)
    )
    clay = Tones("#ffb083", "#ee7444", "#a8362c", "#ffd9b0")
    zigzag = line("M35 91L40 87.5L45 91L50 87.5L55 91L60 87.5L65 91", 1.7, CREAM.base)
    return Body(
        figure=line(spines, 1.3, CREAM.base)
        + moulded(trunk, skin, ribs)
        + gloss("M31 27Q33 20 39 16.5", 2)
        + petals
        + bead(67, 12, 3.4, BRASS)
        + small(slab(25, 74, 75, 83, 3), clay),
        legs=moulded(
            polygon([(29, 80), (71, 80), (66, 98.6), (34, 98.6)], 3), clay, zigzag, depth=5
        ),
        skin=skin,
        eyes=(50, 41, 47),
        mouth=(50, 57, 42),
        top=(49, 12),
        shoulders=((27, 60), (73, 54)),
        hips=(50, 80),
        iris="#a85a1c",
        swaps=BRANCHES | stance("level", "high", "branch") | resting("sly", "cocked", "smile"),
    )


def fish() -> Body:
    """A goldfish, surprised by everything for the first time."""
    skin = Tones("#fff0e0", "#ffc4aa", "#f0705c", "#fff6ec")
    fin = Tones("#ffb08a", "#ff7f6b", "#d93a6a", "#ffe0d0")
    trunk = "M42 22C62 22 74 38 80 54C74 74 62 88 42 88C20 88 7 73 7 55C7 37 20 22 42 22Z"
    tail = "M74 52C78 38 86 28 97 26Q99 44 91 54Q99 66 97 82C86 80 78 70 74 58Z"
    crest = "M26 28C28 12 44 4 62 6Q57 11 60 15Q66 15 70 19Q64 25 66 34Z"
    scales = line("M66 42Q70 46 66 50M70 50Q74 54 70 58M65 58Q69 62 65 66", 1.3, skin.dark)
    bubbles = ellipse(12, 17, 4.6) + ellipse(20, 6, 2.8)
    flipper = small("M53 82C62 84 68 91 70 98.5L54 98.5Q50 90 53 82Z", fin)
    return Body(
        figure=small(tail, fin, line("M80 50L92 35M82 54L88 54M80 59L92 73", 1.2, fin.dark))
        + small(crest, fin, line("M37 22Q41 14 49 10M47 23Q50 18 55 16", 1.2, fin.dark))
        + moulded(trunk, skin, belly(cut(trunk, ellipse(38, 88, 30, 18)), CREAM), scales)
        + gloss("M16 41Q20 32 28 28.5")
        + solid(bubbles, CYAN, 0.25)
        + line(bubbles, 1.1, "#bff6ff"),
        legs=group("translate(-8 0)", mirrored(flipper)),
        skin=skin._replace(base="#ffa58c"),
        eyes=(39, 49, 54),
        mouth=(39, 66, 44),
        top=(43, 18),
        shoulders=((20, 70), (63, 70)),
        hips=(43, 78),
        iris="#1fa5e8",
        swaps=FINS | stance("down", "down", "fin") | resting("open", "high", "pout"),
    )


def tune() -> Body:
    """A quaver, lost in its own headphones."""
    skin = Tones(WHITE, "#e8e8fa", "#8f86dc", "#ff9ad5")
    note = (
        "M62 7Q62 3 66 3Q70 3 71 6C74 14 94 16 94 36Q94 46 87 53C89 38 80 31 71 29L71 60"
        "C71 78 58 89 41 89C24 89 13 79 13 65C13 48 27 37 44 37Q54 37 62 42Z"
    )
    phones = Tones("#ff9ad5", PINK, "#b0157a", "#ffd0ec")
    little_note = solid(
        "M21 21L21 9Q28 11 28 17Q26 14 22.8 14L22.8 24C22 29 13 28 15 23Q17 20 21 21Z", CYAN
    )
    return Body(
        figure=cord("M12 60C8 26 70 22 72 58", 3.4, NAVY.base)
        + moulded(note, skin, depth=6)
        + gloss("M65.5 8V26", 1.6)
        + small(slab(5, 52, 17, 74, 6), phones)
        + small(slab(68, 50, 80, 72, 6), phones)
        + little_note,
        legs=shoes(phones, skin.dark, x=43),
        skin=skin._replace(base="#d9d5f7"),
        eyes=(42.5, 58, 47),
        mouth=(42.5, 73, 40),
        top=(42, 33),
        shoulders=((23, 75), (62, 76)),
        hips=(43, 80),
        iris="#e0309a",
        swaps=stance("down", "out") | resting("smiling", "arched", "smile"),
    )
