"""The emblems that live nearer the ground: Cat, Ghost, Anchor, Cactus, Fish and Tune."""

from ..geometry import cut, ellipse, slab
from ..shapes import polar, polygon, symmetric, twins
from ..svg import CYAN, INK, PINK, WHITE, group, line, solid
from .arms import FINS
from .body import Body, belly, mirrored, paws, resting, shoes
from .eyes import SLIT_EYES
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
    torso = symmetric("M50 62L64 62C72 72 73 86 66 94L50 94")
    tail = "M66 88C86 94 94 82 88 70"
    return Body(
        figure=moulded(torso, skin, belly(ellipse(50, 83, 11, 10), CREAM), depth=5)
        + mirrored(ear)
        + moulded(head, skin, stripes, muzzle)
        + gloss("M26 30Q29 24 35 22")
        + patch(polygon([(45.5, 50.5), (54.5, 50.5), (50, 56)], 2), PINK)
        + line(twins("M76 54L96 50M75 58L94 62"), 1.1, CREAM.base)
        + bead(50, 75, 4.2, BRASS),
        legs=cord(tail, 7, skin.base) + line("M89.5 75L88 70", 7, CREAM.base) + paws(CREAM),
        skin=skin,
        eyes=(50, 41, 56),
        mouth=(50, 58, 36),
        top=(50, 18),
        shoulders=((33, 74), (67, 74)),
        hips=(50, 82),
        iris="#5fd643",
        hands=CREAM.base,
        swaps=SLIT_EYES | resting("open_slit", "arched", "cat"),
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
        swaps=resting("open", "cocked", "tongue"),
    )


def anchor() -> Body:
    """An old salt in a sailor's cap, who rocks on his flukes."""
    skin = Tones("#c8fff0", "#46e8c8", "#0f8fa0", "#e6ffff")
    flukes = symmetric(
        "M50 52L57 52L57 78Q58 85 65 83Q74 81 78 74L71 72L90 58L94 81L88 78C80 92 62 92 50 99"
    )
    cap = symmetric("M50 3C60 3 68 6 69 14L50 14")
    brim = symmetric("M50 11Q64 11 75 9L72 20Q62 17 50 17")
    rope = "M42 71L58 68M42 76L58 73"
    return Body(
        figure=moulded(flukes, skin, depth=4.5)
        + cord(rope, 2.4, "#f5c878")
        + small(slab(27, 57, 73, 65, 4), skin)
        + moulded(ellipse(50, 36, 27, 24), skin, depth=6)
        + group(
            "rotate(-9 50 30)",
            small(cap, SNOW),
            small(brim, SNOW, line("M29 14.5Q50 13 71 14.5", 1.6, NAVY.base)),
        )
        + gloss("M13 72L14 66", 1.6),
        legs="",
        skin=skin,
        eyes=(50, 35, 44),
        mouth=(50, 48.5, 36),
        top=(48, 8),
        shoulders=((29, 60), (71, 60)),
        hips=(50, 82),
        iris="#2a54e0",
        swaps=resting("open", "keen", "smirk"),
    )


def cactus() -> Body:
    """Prickly and unimpressed, in spite of the flower."""
    skin = Tones("#f0ffa8", "#c8f046", "#3f9e2c", "#eaffd6")
    trunk = symmetric("M50 10C66 10 75 21 75 38C75 54 73 66 69 78L50 78")
    right = "M70 52L80 52Q83 52 83 48L83 33C83 24 96 24 96 33L96 50Q96 65 80 65L70 65Z"
    left = "M30 59L20 59Q17 59 17 55L17 44C17 35 4 35 4 44L4 57Q4 71 20 71L32 71Z"
    ribs = line(
        "M50 12V24M39 14Q35 19 34 25M61 14Q65 19 66 25M38 68V76M50 70V76M62 68V76",
        1.3,
        skin.dark,
        0.7,
    )
    spines = (
        "M28 22L23 18M25 32L20 30M36 13L33 8M75 32L80 29M89 26L89 21M95 40L99 38"
        "M10 37L10 32M5 50L1 48M93 60L97 64M9 68L6 72"
    )
    petals = "".join(
        patch(ellipse(*polar(67, 12, 5.6, at), 4.4), "#ff6bb5") for at in range(0, 360, 72)
    )
    clay = Tones("#ffb083", "#ee7444", "#a8362c", "#ffd9b0")
    zigzag = line("M35 91L40 87.5L45 91L50 87.5L55 91L60 87.5L65 91", 1.7, CREAM.base)
    return Body(
        figure=line(spines, 1.3, CREAM.base)
        + moulded(right, skin, depth=4)
        + moulded(left, skin, depth=4)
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
        hips=(50, 80),
        iris="#a85a1c",
        swaps=resting("sly", "cocked", "smile"),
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
        shoulders=((21, 70), (61, 71)),
        hips=(43, 78),
        iris="#1fa5e8",
        swaps=FINS | resting("open", "high", "pout"),
    )


def tune() -> Body:
    """A quaver, lost in its own headphones."""
    skin = Tones(WHITE, "#e8e8fa", "#8f86dc", "#ff9ad5")
    note = (
        "M62 3L70 3C72 14 94 16 94 36Q94 46 87 53C89 38 80 31 71 29L71 60"
        "C71 78 58 89 41 89C24 89 13 79 13 65C13 48 27 37 44 37Q54 37 62 42Z"
    )
    phones = Tones("#ff9ad5", PINK, "#b0157a", "#ffd0ec")
    little_note = solid(
        ellipse(19, 24, 3.8, 3) + "M21 24L21 9Q28 11 28 17Q26 14 22.8 14L22.8 24Z", CYAN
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
        shoulders=((23, 77), (63, 77)),
        hips=(43, 80),
        iris="#e0309a",
        swaps=resting("smiling", "arched", "grin"),
    )
