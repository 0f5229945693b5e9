"""White glyphs for the interface: awards, menus and controls."""

from .shapes import box, circle, diamond, polar, polygon, star, symmetric, twins
from .svg import group, line, placed, solid

SPARK = symmetric("M50 0C54 36 64 46 100 50C64 54 54 64 50 100")
_THUMB = solid(
    box(3, 44, 20, 50, 5)
    + "M29 46C40 36 44 24 46 8C48 0 64 2 64 18Q64 28 60 38L86 38C98 38 100 51 92 55"
    "C98 60 96 68 89 70C93 76 90 82 84 83C86 90 82 95 74 95L48 95Q38 95 29 89Z"
)
_TEETH = [
    polar(50, 50, r, 45 * i + lean)
    for i in range(8)
    for r, lean in ((35, -16), (49, -10), (49, 10), (35, 16))
]

SIGNS = {
    "star": solid(star(50, 54, 54, 26, soft=5)),
    "hanger": line(
        "M39 24C39 8 62 8 62 24C62 33 50 33 50 44L9 74Q3 83 14 84H86Q97 83 91 74L50 44", 9
    ),
    "demon": solid(
        symmetric("M50 18L61 28C71 25 76 15 74 2C94 12 92 33 78 43L94 56Q70 76 50 99")
        + twins("M54 55L74 44Q73 61 54 55Z")
        + "M31 65Q50 72 69 65L61 78L56 73L50 83L44 73L39 78Z"
    ),
    "crown": solid(symmetric("M50 18L67 48L91 28L83 72L50 72") + box(17, 78, 66, 13, 4))
    + solid(circle(50, 16, 8))
    + solid(circle(9, 28, 8) + circle(91, 28, 8)),
    "bust": group(
        "translate(-1 0) rotate(-3 50 98)",
        solid("M47 3Q30 30 7 50Q30 70 46 96L41 72L53 56L37 41L51 24Z"),
    )
    + group(
        "translate(2 0) rotate(3 50 98)",
        solid("M52 3Q70 30 93 50Q70 70 51 96L46 72L58 56L42 41L56 24Z"),
    ),
    "link": line(twins("M40 31L25 31C0 31 0 69 25 69L40 69"), 12) + line("M31 50H69", 12),
    "cards": solid(box(36, 3, 54, 72, 8) + diamond(63, 39, 14, 20, 2))
    + line("M26 20V73Q26 84 37 84H74M13 32V81Q13 96 28 96H61", 7),
    "trophy": solid(
        symmetric("M50 5L77 5L77 32C77 50 68 60 57 63L57 76Q74 78 75 95L50 95")
        + star(50, 31, 16, 7)
    )
    + line(twins("M77 17L93 17C94 38 86 46 72 49"), 8),
    "medal": solid(circle(50, 66, 32) + star(50, 67, 21, 9.5))
    + solid(twins("M61 2L88 2L69 33Q61 28 52 28L52 17Z")),
    "spark": solid(SPARK),
    "cheer": _THUMB,
    "boo": placed(50, 50, 100, _THUMB, turn=180),
    "warning": solid(
        polygon([(50, -1), (104, 92), (-4, 92)], 14)
        + polygon([(42, 31), (58, 31), (55, 64), (45, 64)], 4)
        + circle(50, 77, 7)
    ),
    "hint": solid(
        symmetric("M50 2C70 2 84 16 84 34C84 52 68 57 67 71L50 71")
        + "M26 36C25 22 34 12 48 12C38 18 33 25 32 36Q29 39 26 36Z"
    )
    + line("M37 80H63M43 93H57", 9),
    "pause": solid(box(16, 10, 26, 80, 7) + box(58, 10, 26, 80, 7)),
    "play": solid(polygon([(18, 2), (98, 50), (18, 98)], 13)),
    "check": line("M12 54L38 79L88 22", 20),
    "cross": line("M18 18L82 82M82 18L18 82", 20),
    "plus": line("M50 14V86M14 50H86", 20),
    "arrow": line("M33 13L70 50L33 87", 20),
    "clock": line(circle(50, 50, 42) + "M50 26V52L67 62", 11),
    "calendar": solid(box(5, 14, 90, 82, 11) + box(15, 38, 70, 48, 4) + star(50, 63, 21, 9.5))
    + line("M29 6V20M71 6V20", 11),
    "more": solid(circle(14, 50, 13) + circle(50, 50, 13) + circle(86, 50, 13)),
    "lock": solid(box(12, 42, 76, 55, 11) + "M45 71A10 10 0 1 1 55 71L57 85H43Z")
    + line("M29 44V30C29 2 71 2 71 30V44", 12),
    "globe": line(circle(50, 50, 44), 8)
    + line(twins("M50 6C22 28 22 72 50 94") + "M10 36H90M10 64H90", 6),
    "gear": solid(polygon(_TEETH, 3) + circle(50, 50, 16)),
    "book": solid(
        twins("M53 22C64 11 82 10 98 14L98 80C82 77 66 79 53 90Z")
        + twins("M62 33Q74 26 89 28L89 35Q74 33 62 40ZM62 51Q74 44 89 46L89 53Q74 51 62 58Z")
    ),
    "chart": solid(box(5, 54, 25, 40, 5) + box(37.5, 6, 25, 88, 5) + box(70, 32, 25, 62, 5)),
    "exit": line("M48 10H20Q11 10 11 19V81Q11 90 20 90H48M40 50H76", 13)
    + solid(polygon([(66, 21), (101, 50), (66, 79)], 5)),
    "friends": solid(
        circle(50, 31, 17) + "M22 90C20 41 80 41 78 90Z" + circle(17, 37, 12) + circle(83, 37, 12)
    )
    + solid(twins("M72 56C86 49 100 58 99 80L83 80Q81 65 72 56Z")),
}

_KEYS = "".join(
    box(10 + 17 * column, 30 + 15 * row, 12, 10, 2) for column in range(5) for row in range(2)
)
_FACE_BUTTONS = {"south": (50, 79), "east": (79, 50), "west": (21, 50), "north": (50, 21)}

DEVICES = {
    "device_keyboard": solid(box(1, 20, 98, 60, 10) + _KEYS + box(24, 61, 52, 10, 3)),
    "device_pad": solid(
        symmetric("M50 23L62 23C74 15 88 19 92 34C98 54 104 82 88 84C78 85 74 68 64 68L50 68")
        + "M24 32h9v8h8v9h-8v8h-9v-8h-8v-9h8Z"
        + circle(66, 50, 6)
        + circle(79, 39, 6)
    ),
    "device_stick": solid(
        circle(40, 23, 20) + "M28 24Q28 12 40 11Q33 16 28 24Z" + box(5, 72, 90, 24, 8)
    )
    + solid("M65 67C65 53 89 53 89 67Z")
    + line("M40 42V74", 11),
    "device_phone": solid(box(22, 2, 56, 96, 11) + box(30, 13, 40, 64, 3) + circle(50, 87, 5)),
    "device_mouse": solid(
        twins("M53 3C72 3 82 16 82 34L82 42L53 42Z")
        + symmetric("M50 48L82 48L82 64C82 86 68 97 50 97")
    ),
    "device_touch": solid(
        "M36 28C36 16 53 16 53 28V50L78 55Q90 58 88 71L83 98H43L17 70C11 61 21 54 28 60L36 67Z"
    )
    + line("M25 37A22 22 0 1 1 64 37", 7),
} | {
    f"pad_{named}": "".join(
        solid(circle(*at, 20)) if side == named else solid(circle(*at, 16), opacity=0.35)
        for side, at in _FACE_BUTTONS.items()
    )
    for named in _FACE_BUTTONS
}
