"""The palette, and the few SVG elements that pygame draws: paths, groups and gradients."""

INK, NIGHT, PAPER, WHITE = "#0d0821", "#1a1040", "#fff8ec", "#ffffff"
PINK, CYAN, GOLD, DANGER = "#ff3d9a", "#2ee6ff", "#ffd23e", "#ff3b4e"
RED, BLACK = "#f0224f", "#1b1440"


def document(width: int, height: int, *parts: str) -> str:
    """The text of an SVG file that holds these parts."""
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n{"".join(parts)}</svg>\n'


def _path(outline: str, paint: str, opacity: float) -> str:
    faint = f' opacity="{opacity:g}"' if opacity < 1 else ""
    return f'<path d="{outline}" {paint}{faint}/>\n'


def _stroke(colour: str, width: float) -> str:
    return (
        f'stroke="{colour}" stroke-width="{width:g}" stroke-linejoin="round" stroke-linecap="round"'
    )


def solid(outline: str, colour: str = WHITE, opacity: float = 1) -> str:
    """A filled shape. An outline inside another is a hole."""
    return _path(outline, f'fill="{colour}" fill-rule="evenodd"', opacity)


def line(outline: str, width: float, colour: str = WHITE, opacity: float = 1) -> str:
    """A line along an outline, with round ends."""
    return _path(outline, f'fill="none" {_stroke(colour, width)}', opacity)


def inked(outline: str, colour: str, width: float = 4, ink: str = INK) -> str:
    """A filled shape with a cartoon's line round it."""
    return _path(outline, f'fill="{colour}" {_stroke(ink, width)}', 1)


def group(transform: str, *parts: str) -> str:
    """Parts that are moved, turned or scaled together."""
    return f'<g transform="{transform}">\n{"".join(parts)}</g>\n'


def placed(x: float, y: float, size: float, *parts: str, turn: float = 0) -> str:
    """Parts drawn in a box of 100, moved so that the box is `size` wide and centred on (x, y)."""
    return group(
        f"translate({x:g} {y:g}) rotate({turn:g}) scale({size / 100:g}) translate(-50 -50)", *parts
    )


def gradient(name: str, top: float, bottom: float, stops: dict[float, str]) -> str:
    """A vertical blend, to be used as the colour `url(#name)`."""
    span = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top:g}" x2="0" y2="{bottom:g}"'
    colours = "".join(
        f'<stop offset="{at:g}" stop-color="{colour}"/>' for at, colour in stops.items()
    )
    return f'<defs><linearGradient id="{name}" {span}>{colours}</linearGradient></defs>\n'


def glow(name: str, x: float, y: float, radius: float, colour: str) -> str:
    """A light that fades outwards from (x, y), to be used as the colour `url(#name)`."""
    span = f'gradientUnits="userSpaceOnUse" cx="{x:g}" cy="{y:g}" r="{radius:g}"'
    stops = "".join(
        f'<stop offset="{at:g}" stop-color="{colour}" stop-opacity="{opacity:g}"/>'
        for at, opacity in ((0.2, 0.9), (0.6, 0.35), (1, 0))
    )
    return f'<defs><radialGradient id="{name}" {span}>{stops}</radialGradient></defs>\n'
