"""White glyphs that stand for someone or something: seats, bots and influences."""

from .shapes import box, circle, oval, polygon, star, symmetric, twins
from .svg import line, placed, solid

INFLUENCES = {
    "influence_life": solid(
        "M52 52C44 22 64 5 97 7C99 38 82 58 52 52ZM59 46Q72 38 83 21Q67 31 59 46Z"
    )
    + solid("M47 64C18 69 2 54 3 27C32 25 51 37 47 64ZM40 58Q31 45 16 39Q26 52 40 58Z")
    + line("M50 86Q47 66 53 51M49 70L44 62", 9)
    + solid("M20 97C24 76 76 76 80 97Z"),
    "influence_gift": solid(box(5, 33, 40, 20, 4) + box(55, 33, 40, 20, 4))
    + solid(box(12, 58, 33, 39, 4) + box(55, 58, 33, 39, 4))
    + line(twins("M50 27C44 6 23 2 23 16C23 26 38 27 50 27"), 8),
    "influence_death": solid(
        symmetric(
            "M50 3C77 3 93 20 93 43C93 52 89 57 90 63C90 72 82 75 76 76L76 90"
            "Q76 97 69 97L64 97L64 84L58 84L58 97L50 97"
        )
        + twins("M57 47C60 41 74 35 79 39C85 48 80 61 69 61C61 61 56 55 57 47Z")
        + polygon([(50, 57), (58, 75), (42, 75)], 4)
    ),
    "influence_summon": "".join(
        placed(
            50,
            50,
            100,
            solid("M58 37C78 44 80 72 56 98C102 84 102 26 58 37Z"),
            turn=turn,
        )
        for turn in range(0, 360, 72)
    )
    + solid(star(50, 50, 13, 5, tips=4)),
}

_EMBLEMS = {
    "bolt": solid(
        polygon([(38, 2), (78, 2), (61, 36), (89, 36), (30, 100), (42, 58), (13, 58)], 4)
    ),
    "star": solid(star(50, 54, 55, 25, soft=7)),
    "moon": solid("M54 4A46 46 0 1 0 96 63A38 38 0 0 1 54 4Z"),
    "rocket": placed(
        53,
        47,
        103,
        solid(symmetric("M50 -4C70 10 74 36 68 56L82 70L81 88L63 75L50 75") + circle(50, 33, 9)),
        solid(symmetric("M50 80L59 80Q60 94 50 104")),
        turn=45,
    ),
    "cat": solid(
        symmetric("M50 25Q59 25 65 27L86 7Q90 4 91 10L92 45C104 76 80 94 50 94")
        + twins("M60 60Q63 45 81 47Q80 64 60 60Z")
        + polygon([(41, 68), (59, 68), (50, 80)], 4)
    ),
    "ghost": solid(
        symmetric("M50 3C74 3 88 20 88 44L88 93Q88 99 83 95L70 83L57 95Q53 98 50 98")
        + oval(35, 40, 8, 11)
        + oval(65, 40, 8, 11)
        + oval(50, 65, 7, 8)
    ),
    "flame": solid(
        "M46 1C68 10 72 28 68 43Q77 39 80 29C98 58 90 98 50 98"
        "C14 98 4 66 22 38Q24 48 31 52C26 30 50 24 46 1Z"
        "M51 55C48 66 36 70 36 79C36 94 66 94 66 78C66 68 57 64 51 55Z"
    ),
    "planet": placed(
        50,
        50,
        100,
        solid(
            "M17 48A33 33 0 0 1 83 48Q82 52 78 53Q50 61 22 53Q18 52 17 48Z"
            "M26 73Q50 77 74 73A33 33 0 0 1 26 73Z"
        ),
        line("M18 40C-26 54 20 66 50 66C80 66 126 54 82 40", 7.5),
        turn=-28,
    ),
    "anchor": line(circle(50, 16, 10), 8)
    + line("M50 29V88M31 40H69M16 66C22 96 78 96 84 66", 11)
    + solid(twins(polygon([(8, 50), (34, 68), (3, 78)], 3))),
    "cactus": line("M50 14V84", 24)
    + line("M17 32V46Q17 62 36 62H44M83 22V36Q83 52 64 52H56", 17)
    + line("M28 93H72", 10),
    "fish": solid(
        "M99 52C92 36 80 28 68 26Q56 11 38 14L44 29Q32 34 25 43Q16 29 1 27"
        "Q10 52 1 77Q16 75 25 61Q34 71 47 75L44 88"
        "Q58 88 67 78C80 76 92 68 99 52Z" + circle(76, 47, 6) + "M60 37Q50 52 60 67Q40 52 60 37Z"
    ),
    "note": solid(oval(22, 81, 18, 15) + oval(73, 71, 18, 15))
    + solid(
        polygon([(29, 14), (91, 1), (91, 71), (80, 71), (80, 27), (40, 36), (40, 81), (29, 81)], 4)
    ),
}
EMBLEMS = {f"emblem_{seat:02}": body for seat, body in enumerate(_EMBLEMS.values(), 1)}

BOTS = {
    "bot_mouse": solid(
        symmetric("M50 35L57 35C52 2 99 -2 99 28C99 42 90 50 80 50C83 70 62 84 56 94Q50 99 50 97")
        + circle(22, 27, 11)
        + circle(78, 27, 11)
        + oval(38, 59, 5, 7)
        + oval(62, 59, 5, 7)
        + polygon([(42, 78), (58, 78), (50, 90)], 4)
    )
    + line(twins("M72 73L94 70M67 80L88 88"), 4),
    "bot_bull": solid(
        symmetric(
            "M50 26L67 27C82 27 86 18 82 3C104 16 102 40 77 44L92 50"
            "Q86 60 75 57L71 68C82 80 74 96 60 96L50 96"
        )
        + twins("M55 54L70 44Q71 60 55 54Z")
        + oval(39, 81, 5, 6.5)
        + oval(61, 81, 5, 6.5)
    ),
    "bot_viper": line("M42 20C10 20 10 52 42 55C84 58 82 88 50 88H32", 17)
    + solid("M33 79.5Q14 80 3 68Q6 96 33 96.5Z")
    + solid("M36 12C48 -2 72 4 84 19Q87 26 79 29C64 39 46 38 36 28ZM54 12Q54 25 68 20Z")
    + line("M80 27L89 35L97 35M89 35L89 44", 4.5),
    "bot_shark": solid(
        symmetric("M50 2C70 12 84 38 87 66L99 88L86 85L84 97L50 97")
        + twins("M60 38L73 29Q76 44 60 38Z")
        + symmetric("M50 60L56 49L62 62L69 54L77 70L78 86L69 76L63 88L56 76L50 88")
    ),
    "bot_steady": solid(
        box(13, 27, 74, 67, 15) + circle(35, 52, 9) + circle(65, 52, 9) + box(32, 72, 36, 9, 4)
    )
    + solid(box(1, 47, 9, 26, 4) + box(90, 47, 9, 26, 4) + circle(50, 10, 8))
    + line("M50 12V28", 7),
    "bot_random": placed(
        50,
        50,
        100,
        solid(
            box(8, 8, 84, 84, 18)
            + "".join(
                circle(50 + x, 50 + y, 8.5)
                for x, y in ((0, 0), (-21, -21), (21, -21), (-21, 21), (21, 21))
            )
        ),
        turn=12,
    ),
}
