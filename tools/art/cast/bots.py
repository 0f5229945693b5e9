"""The bots. Each wears its seat's colour, because several of one kind can share a table."""

from ..geometry import cut, ellipse, slab, tube
from ..shapes import polygon, symmetric, twins
from ..svg import CYAN, GOLD, INK, PINK, WHITE, group, line, solid
from .arms import FINS
from .body import Body, belly, bow_tie, mirrored, paws, resting, scarf, shoes, stance
from .mouths import FANGS
from .paint import (
    BRASS,
    CLOTH,
    CREAM,
    NAVY,
    ROSE,
    SEAT,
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
)


def mouse() -> Body:
    """Timid: all ears, and wrapped up warm."""
    skin = Tones("#ece6f7", "#bdb2d6", "#75669f", "#bff6ff")
    head = symmetric("M50 22C66 22 76 33 78 48C80 62 64 72 50 72")
    ears = "".join(
        moulded(ellipse(x, 22, 19), skin, blended(ellipse(x, 23, 12.5), ROSE), depth=4)
        for x in (21, 79)
    )
    torso = symmetric("M50 66L62 66C70 76 70 86 64 92L50 92")
    return Body(
        figure=moulded(torso, skin, belly(ellipse(50, 85, 9, 6), SNOW), depth=5)
        + ears
        + scarf(69)
        + patch("M44 25Q43 17 48 14Q48 19 51 20Q53 16 57 16Q55 20 56 25Z", skin.light)
        + moulded(head, skin, belly(cut(head, ellipse(50, 67, 19, 14)), SNOW), depth=6)
        + bead(50, 55, 3.5, ROSE)
        + line(twins("M70 57L91 53M70 61L89 64"), 1, SNOW.base),
        legs=cord("M36 90C18 96 6 88 11 79C14 74 10 70 6 71", 2.4, ROSE.base) + paws(ROSE, 10),
        skin=skin,
        eyes=(50, 44, 49),
        mouth=(50, 60.5, 33),
        top=(50, 23),
        shoulders=((34, 78), (66, 78)),
        hips=(50, 82),
        iris="#7a4a2a",
        hands=ROSE.light,
        swaps=stance("down", "down") | resting("open", "worried", "buck"),
    )


def bull() -> Body:
    """Reckless: horns, shoulders and a wrestler's vest."""
    skin = Tones("#f0ac78", "#cf7446", "#7d3030", "#ffc98a")
    snout = Tones("#ffe3cc", "#f7bd9c", "#d67f6a", WHITE)
    hoof = Tones("#8b78b8", "#54427f", "#2c1f52", "#bff6ff")
    head = symmetric("M50 15C66 15 75 22 76 36C77 48 76 56 70 64L50 66")
    horn = small("M68 19C80 21 86 14 85 2C100 12 98 33 73 32Z", CREAM)
    ear = small(
        "M73 35Q85 31 92 39Q84 48 74 44Z", skin, solid("M77 38Q83 36 87 39Q82 43 77 42Z", ROSE.base)
    )
    torso = symmetric("M50 54L70 54C84 60 78 80 68 92L50 92")
    vest = cut(torso, polygon([(29, 50), (71, 50), (80, 100), (20, 100)]))
    belt = patch(cut(torso, slab(0, 82, 100, 87)), WHITE) + bead(50, 84, 5, BRASS)
    forelock = (
        "M37 19C36 9 46 10 48 12C52 5 62 9 60 14Q66 16 62 23Q57 20 54 25Q50 20 45 25Q43 20 37 19Z"
    )
    return Body(
        figure=moulded(torso, skin, patch(vest, SEAT), belt, depth=5)
        + mirrored(ear, horn)
        + moulded(head, skin, depth=6)
        + small(forelock, hoof)
        + moulded(slab(27, 47, 73, 74, 15), snout, depth=4)
        + solid(ellipse(41, 52.5, 2.6, 2) + ellipse(59, 52.5, 2.6, 2), "#6e2a2c")
        + cord(ellipse(87, 46, 3.2), 1.5, GOLD),
        legs=mirrored(small(slab(54, 86, 71, 98.6, 3), hoof), line("M63 98V94", 1.4, INK)),
        skin=skin,
        eyes=(50, 37, 47),
        mouth=(50, 60.5, 40),
        top=(50, 14),
        shoulders=((25, 69), (75, 69)),
        hips=(50, 81),
        iris="#e02a2a",
        hands=SEAT,
        swaps=stance("hip", "hip") | resting("keen", "angry", "smirk"),
    )


def viper() -> Body:
    """Spiteful: a spread hood, hooded eyes and a dapper tie."""
    skin = Tones("#c8ffa8", "#56dc74", "#128a66", "#d6ffb0")
    lining = Tones("#d6b0ff", "#9a55f0", "#5a24b8", "#ff9ad5")
    scales = Tones("#fffbd0", "#f5e88a", "#c9b04a", WHITE)
    hood = symmetric("M50 10C70 10 92 22 93 38C93 54 68 60 61 76L50 76")
    inside = blended(symmetric("M50 15C68 15 87 26 87 38C87 51 65 57 58 72L50 72"), lining)
    ribs = line(twins("M74 30L85 31M75 39L86 40M70 47L80 49"), 1.6, lining.light)
    head = symmetric("M50 6C66 6 77 18 77 33C77 48 62 60 50 60")
    neck = symmetric("M50 52L61 52C59 64 63 74 64 84L50 86")
    plates = belly(slab(44, 56, 56, 84), scales) + line(
        "M44 62H56M44 76H56M44 80H56", 1, scales.dark
    )
    diamonds = "".join(
        solid(polygon([(x, 88), (x + 4, 92), (x, 96), (x - 4, 92)]), lining.base)
        for x in (28, 39, 50, 61, 72)
    )
    rattle = "".join(
        bead(x, y, size, BRASS) for x, y, size in ((91, 76, 4), (92, 70.5, 3.3), (92, 66, 2.4))
    )
    return Body(
        figure=moulded(hood, skin, inside, ribs, depth=4)
        + moulded(neck, skin, plates, depth=4)
        + moulded(
            "M28 76Q50 82 72 76C80 77 79 87 71 88Q50 91 29 88C21 87 20 77 28 76Z", skin, depth=4
        )
        + moulded(head, skin, solid("M50 9L54 15L50 21L46 15Z", lining.base), depth=5)
        + gloss("M31 18Q34 13 40 11", 2)
        + solid(ellipse(47, 43.5, 0.9) + ellipse(53, 43.5, 0.9), INK)
        + bow_tie(50, 69, 1.25),
        legs=small(tube("M74 92Q92 92 91 77", 10, 5), skin)
        + rattle
        + moulded(slab(16, 85, 84, 98.6, 9), skin, diamonds, depth=4),
        skin=skin,
        eyes=(50, 31.5, 51),
        mouth=(50, 46.5, 42),
        top=(50, 8),
        hips=(50, 80),
        iris="#ffb01f",
        whites="#fffbd0",
        pupil=0.45,
        swaps=FANGS | resting("sly", "keen", "hiss") | {"eyes_keen": "eyes_sly"},
    )


def shark() -> Body:
    """Calculating: a collar, a tie and a great many teeth."""
    skin = Tones("#a9d4f5", "#5b93cf", "#2c4596", "#8ff0ff")
    trunk = symmetric("M50 15C68 16 80 36 80 58C80 78 70 93 50 93")
    front = belly(cut(trunk, ellipse(50, 74, 28, 29)), SNOW)
    gills = line(twins("M73 46L77 45M74.5 50L78.5 49"), 1.2, INK, 0.7)
    tail = "M68 81Q78 88 85 85Q88 77 98 75Q94 82 93 88Q94 93 97 98Q88 98 85 92Q76 95 64 91Z"
    tie = symmetric("M50 77L54 77L61 90L50 98")
    collar = patch(twins("M50 74L62 70L59 79Z"), WHITE)
    return Body(
        figure=small("M36 22C41 9 52 2 66 2Q59 12 65 23Z", skin)
        + moulded(trunk, skin, front, gills)
        + gloss("M30 33Q34 24 42 20.5")
        + collar
        + small(tie, CLOTH)
        + small(polygon([(45, 73), (55, 73), (53, 80), (47, 80)], 1.5), CLOTH),
        legs=small(tail, skin) + mirrored(small("M54 88Q68 86 74 98.6L55 98.6Z", skin)),
        skin=skin,
        eyes=(50, 38, 46),
        mouth=(50, 53.5, 62),
        top=(50, 15),
        shoulders=((22, 62), (78, 62)),
        hips=(50, 82),
        iris="#16307a",
        swaps=FINS
        | FANGS
        | stance("down", "down", "fin")
        | resting("sly", "keen", "smug_fanged")
        | {"eyes_keen": "eyes_sly"},
    )


def steady() -> Body:
    """A dependable robot, with its face on a screen."""
    screen = Tones("#e6fffb", "#a8f5f0", "#5cc8e6", WHITE)
    glass = slab(23, 22.5, 77, 65, 9)
    scan_lines = line("".join(f"M27 {y}H73" for y in range(30, 62, 5)), 0.7, "#2aa5d6", 0.25)
    lamps = patch(slab(39, 75, 61, 85, 3), INK) + "".join(
        solid(ellipse(x, 80, 2.2), colour) for x, colour in ((44, PINK), (50, GOLD), (56, CYAN))
    )
    return Body(
        figure=cord("M50 19V9", 2, STEEL.base)
        + bead(50, 7, 5, CLOTH)
        + mirrored(small(slab(79, 34, 89, 54, 4), CLOTH))
        + moulded(slab(30, 66, 70, 90, 7), CLOTH, lamps, depth=5)
        + moulded(slab(17, 17, 83, 70, 14), STEEL, depth=5)
        + blended(glass, screen)
        + scan_lines
        + line(glass, 1.8, INK)
        + gloss("M27 31Q27 26.5 32 26.5", 1.6),
        legs=shoes(NAVY, STEEL.dark, apart=9),
        skin=STEEL,
        eyes=(50, 41.5, 46),
        mouth=(50, 54, 33),
        top=(50, 18),
        shoulders=((31, 77), (69, 77)),
        hips=(50, 81),
        iris="#1f6bff",
        swaps=stance("down", "down") | resting("open", "none", "smile"),
    )


def die() -> Body:
    """The random bot: a die that has been rolled too often."""
    skin = Tones(WHITE, "#fff3e0", "#d6a8c4", "#bff6ff")
    side = Tones("#e3d0ec", "#c9b0de", "#8f70bf", "#8ff0ff")
    cube = polygon([(13, 27), (31, 10), (89, 10), (89, 66), (73, 85), (13, 85)], 8)
    front = slab(13, 27, 73, 85, 9)
    top_pips = "".join(ellipse(x, y, 4.6, 2.3) for x, y in ((39, 15.5), (51, 18.5), (63, 21.5)))
    side_pips = "".join(
        ellipse(x, y, 2.3, 4.2) for x, y in ((84, 29), (78.5, 38), (84, 58), (78.5, 67))
    )
    corner_pips = "".join(ellipse(x, y, 3) for x in (21, 65) for y in (34.5, 77))
    flank = blended(cut(cube, polygon([(66, 33), (95, 4), (95, 95), (66, 95)])), side)
    faces = flank + blended(front, skin) + line(front, 1.4, side.dark)
    return Body(
        figure=group(
            "rotate(-5 50 50)",
            moulded(
                cube, skin, faces, solid(top_pips + side_pips + corner_pips, "#e0245e"), depth=3
            ),
            bow_tie(43, 83, 1.05),
        ),
        legs=shoes(CLOTH, side.base, apart=14, x=48),
        skin=skin._replace(base="#f0dfe6"),
        eyes=(43, 50, 48),
        mouth=(44.5, 64.5, 38),
        top=(52, 15),
        shoulders=((21, 64), (75, 60)),
        iris="#9a3df0",
        swaps=stance("out", "down") | resting("odd", "cocked", "tongue"),
    )
