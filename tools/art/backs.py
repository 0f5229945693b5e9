"""The card backs that the Tour unlocks, 250 by 350.

The bank's count covers the middle of a back, so each has its picture all over.
"""

from .geometry import cut, ellipse, slab
from .shapes import box, circle, diamond, polar, polygon, polyline, star
from .svg import (
    CYAN,
    DANGER,
    GOLD,
    INK,
    PAPER,
    PINK,
    WHITE,
    document,
    gradient,
    group,
    inked,
    line,
    solid,
)

PANEL = slab(14, 14, 236, 336, 12)


def _back(edge: str, sky: dict[float, str], *picture: str) -> str:
    """A picture on a shaded ground, with a frame that hides its edges."""
    return "".join(
        (
            gradient("sky", 14, 336, sky),
            solid(box(2, 2, 246, 346, 20), "url(#sky)"),
            *picture,
            line(box(10, 10, 230, 330, 14), 14, INK),
            line(box(3, 3, 244, 344, 19), 6, edge),
            line(box(16, 16, 218, 318, 10), 3, edge),
        )
    )


def _inside(outline: str) -> str:
    return cut(outline, PANEL)


def _sparks(colour: str, *places: tuple[float, float, float]) -> str:
    return solid("".join(star(x, y, size, size / 3.5, tips=4) for x, y, size in places), colour)


def _half_turned(*parts: str) -> str:
    """The parts, and the same again upside down, as on a real card."""
    return "".join(parts) + group("rotate(180 125 175)", *parts)


def _sunset() -> str:
    sun = ellipse(125, 158, 88)
    bands = ((60, 150), (156, 172), (180, 192), (201, 210), (220, 226))
    slices = "".join(cut(sun, slab(0, top, 250, foot)) for top, foot in bands)
    hills = "M14 232L14 178L44 206L58 196L88 232ZM160 232L196 190L210 204L236 170L236 232Z"
    rays = "".join(polyline([(125 + 16 * n, 232), (125 + 38 * n, 336)]) for n in range(-3, 4))
    rungs = "".join(f"M14 {y}H236" for y in (232, 245, 263, 287, 317))
    return _back(
        "#ffb3d9",
        {0: "#23105e", 0.4: "#b0269e", 0.68: "#ff4f8b", 1: "#1a0b45"},
        gradient("sun", 70, 226, {0: "#fff6b8", 0.4: GOLD, 1: "#ff7a3d"}),
        solid(slices, "url(#sun)"),
        inked(hills, "#2e1c72", 3, "#ffb3d9"),
        solid(slab(14, 232, 236, 336), "#1a0b45"),
        line(rays + rungs, 3, CYAN),
        _sparks(WHITE, (44, 48, 13), (204, 58, 10), (150, 38, 7)),
    )


def _circuit() -> str:
    tracks = (
        [(105, 125), (105, 92), (62, 49)],
        [(125, 125), (125, 44)],
        [(145, 125), (145, 100), (172, 73), (172, 44)],
        [(175, 155), (188, 155), (208, 135), (208, 70)],
        [(175, 175), (212, 175)],
        [(75, 155), (64, 155), (42, 133), (42, 92)],
    )
    wires = "".join(map(polyline, tracks))
    pads = "".join(circle(*track[-1], 9) for track in tracks)
    lime = "#7dff8a"
    bolt = polygon([(134, 134), (99, 181), (121, 181), (114, 216), (151, 167), (128, 167)])
    return _back(
        "#c8ffd4",
        {0: "#06523f", 0.5: "#032b2e", 1: "#06523f"},
        _half_turned(line(wires, 15, lime, 0.2), line(wires, 6, lime), inked(pads, INK, 5, GOLD)),
        inked(box(72, 122, 106, 106, 14), INK, 6, lime),
        solid(bolt, GOLD),
    )


def _waves() -> str:
    rings = ((37, "#0b3f9e"), (30, "#1c8fe8"), (20, "#6fe6ff"), (10, WHITE))
    drawn = ""
    for row in range(15):
        for column in range(4):
            x, y = 14 + 74 * column + 37 * (row % 2), 20 + 25 * row
            outlines = ((_inside(ellipse(x, y, radius)), colour) for radius, colour in rings)
            drawn += "".join(solid(ring, colour) for ring, colour in outlines if len(ring) > 2)
    return _back("#d6fbff", {0: "#0b3f9e", 1: "#0b3f9e"}, drawn)


def _scales() -> str:
    colours = ("#19c39a", "#7dea6a", "#19c39a", "#7a4be0")
    drawn = ""
    for row in range(11):
        for column in range(5):
            x, y = 14 + 55.5 * column + 27.75 * (row % 2), 10 + 33 * row
            scale, shine = _inside(diamond(x, y, 25, 30)), _inside(diamond(x, y - 11, 10, 12))
            if len(scale) > 2:
                drawn += solid(scale, colours[row % 4])
            if len(shine) > 2:
                drawn += solid(shine, WHITE, 0.3)
    eye = "M38 175Q125 78 212 175Q125 272 38 175Z"
    return _back(
        "#e2ffc8",
        {0: "#06302f", 1: "#06302f"},
        drawn,
        gradient("iris", 125, 225, {0: "#ff9a1f", 0.6: GOLD, 1: "#fff6b8"}),
        inked(eye, "url(#iris)", 9),
        solid("M125 130Q148 175 125 220Q102 175 125 130Z", INK),
        solid(circle(100, 158, 9)),
    )


def _lava() -> str:
    def flames(foot: float, height: float, colour: str) -> str:
        tongues = ""
        for x, share in ((42, 0.8), (208, 0.85), (84, 0.62), (166, 0.66), (125, 1)):
            tip = foot - height * share
            middle = (tip + foot) / 2
            tongues += solid(
                _inside(
                    f"M{x - 30} {foot}C{x - 50} {middle:g} {x + 8} {middle:g} {x + 4} {tip:g}"
                    f"C{x + 30} {middle - 14:g} {x + 44} {middle + 20:g} {x + 30} {foot}Z"
                ),
                colour,
            )
        return tongues

    layers = ((300, "#b00d3c"), (225, "#ff3b2e"), (150, "#ff9a1f"), (80, "#ffe680"))
    eyes = "M48 62L108 96C84 112 52 100 48 62ZM202 62L142 96C166 112 198 100 202 62Z"
    return _back(
        "#ffc78f",
        {0: "#1c0418", 1: "#7a0a28"},
        *(flames(338, height, colour) for height, colour in layers),
        line(eyes, 14, "#ff3b2e", 0.35),
        inked(eyes, "#ffe680", 4),
        solid(ellipse(80, 91, 4, 10) + ellipse(170, 91, 4, 10), INK),
    )


def _gold() -> str:
    hub = (125, 175)
    wedges = ([hub, polar(*hub, 260, at), polar(*hub, 260, at + 10)] for at in range(-5, 355, 20))
    return _back(
        "#fff6b8",
        {0: "#ffe680", 0.5: "#ffb81f", 1: "#e8820e"},
        solid("".join(_inside(polygon(wedge)) for wedge in wedges), WHITE, 0.35),
        inked(diamond(*hub, 100, 140, 12), "#2a1060", 7),
        line(diamond(*hub, 86, 121, 8), 4, GOLD),
        inked(star(125, 179, 62, 31, soft=4), GOLD, 5),
        solid(star(125, 179, 36, 18, soft=2), "#fff6b8"),
        _half_turned(_sparks(PAPER, (46, 52, 22), (204, 52, 22)), _sparks(PINK, (125, 90, 14))),
    )


def _caged() -> str:
    horn = inked("M140 128C166 116 178 92 172 58C214 84 208 140 170 156Z", GOLD, 5)
    eye = inked("M132 158L164 164C164 190 132 190 132 158Z", "#ffe680", 4)
    eye += solid(circle(146, 172, 5), INK)
    flipped = "translate(250 0) scale(-1 1)"
    bars = "".join(f"M{x} 22V328" for x in (42, 78, 172, 208)) + "M20 44H230M20 286H230"
    return _back(
        "#fff6b8",
        {0: "#2a1060", 0.55: "#7a0a28", 1: "#2a1060"},
        horn + group(flipped, horn),
        inked(diamond(125, 180, 92, 96, 8), DANGER, 6),
        eye + group(flipped, eye),
        line("M100 226Q125 202 150 226", 7, INK),
        line(bars, 14, INK),
        line(bars, 7, GOLD),
        line("M110 286V278C110 254 140 254 140 278V286", 7, PAPER),
        inked(box(98, 278, 54, 42, 8), GOLD, 5),
        solid(circle(125, 294, 6) + box(122, 294, 6, 16, 2), INK),
    )


def backs() -> dict[str, str]:
    """Every unlockable back, by the name of its picture."""
    drawn = {
        "sunset": _sunset(),
        "circuit": _circuit(),
        "waves": _waves(),
        "scales": _scales(),
        "lava": _lava(),
        "gold": _gold(),
        "caged": _caged(),
    }
    return {f"card_back_{name}": document(250, 350, back) for name, back in drawn.items()}
