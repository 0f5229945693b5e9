"""Reads the pictures that an exhibitor brings: PNG, JPEG or SVG, whatever their names end in."""

import re
import struct
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import pygame
from pygame import Surface
from pygame.colordict import THECOLORS

from game.refusal import Refusal

MOST_BYTES = 64_000_000
MOST_PIXELS = 80_000_000  # at four bytes each, any more could exhaust a small machine
SVG_SIDE = 1400  # pixels
_EXPORT = "export it as a PNG"
# What SDL leaves out of an SVG without a word, by the element's name.
_NOT_DRAWN = {
    "text": "text",
    "flowRoot": "text",
    "foreignObject": "text",
    "use": "copies made with <use>",
    "image": "embedded images",
    "pattern": "patterns",
    "clipPath": "clips",
    "mask": "masks",
    "filter": "filters",
}
_LINK = "{http://www.w3.org/1999/xlink}href"
_PAINTS = ("fill", "stroke", "stop-color")
_NAMED_PAINT = re.compile(rf"\b({'|'.join(_PAINTS)})\s*:\s*([a-zA-Z]+)\s*(?=;|$)")
# The colours whose names mean something else to pygame.
_WEB_COLOURS = {
    "gray": "#808080", "grey": "#808080", "green": "#008000", "maroon": "#800000",
    "purple": "#800080",
}  # fmt: skip
# For each orientation that a JPEG can have: whether to mirror it, and the degrees to turn it then.
_ORIENTATIONS = {
    2: (True, 0), 3: (False, 180), 4: (True, 180), 5: (True, 90),
    6: (False, 270), 7: (True, 270), 8: (False, 90),
}  # fmt: skip
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)  # the markers of the segment with the size
_JPEG_EXIF, _ORIENTATION_TAG = 0xE1, 0x112


def read_picture(path: Path) -> tuple[Surface, str]:
    """Return the picture, and a warning if part of it cannot be drawn. Raises `Refusal`."""
    data = _read_bytes(path)
    warning = ""
    try:
        if (svg := _as_svg(data)) is not None:
            picture, warning = _draw_svg(svg)
        else:
            picture = _decode(data)
    except (pygame.error, MemoryError) as error:
        problem = f"this is not a PNG, JPEG or SVG picture that can be read ({error})"
        raise Refusal(f"{problem}; {_EXPORT}") from error
    if not picture.get_bounding_rect():
        raise Refusal(warning or f"the picture is blank; {_EXPORT} with something in it")
    return picture, warning


def _read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal("there is no such file; check the path")
        if path.stat().st_size > MOST_BYTES:
            raise Refusal(f"the file is too big; {_EXPORT} of about 2000 pixels across")
        return path.read_bytes()
    except OSError as error:
        raise Refusal(f"it cannot be read ({error.strerror}); check its permissions") from error


def _decode(data: bytes) -> Surface:
    segments = _jpeg_segments(data)
    width, height = _stated_size(data, segments)
    if width * height > MOST_PIXELS:
        raise Refusal(f"{width}x{height} is too big; {_EXPORT} of about 2000 pixels across")
    picture = pygame.image.load(BytesIO(data))
    if _is_cmyk(segments) and picture.get_bytesize() == 4:  # from 2.5.9, pygame-ce converts it
        picture = _from_cmyk(picture)
    picture = picture.convert_alpha()
    if turn := _ORIENTATIONS.get(_orientation(segments.get(_JPEG_EXIF, b""))):
        mirrored, degrees = turn
        picture = pygame.transform.rotate(pygame.transform.flip(picture, mirrored, False), degrees)
    return picture


def _jpeg_segments(data: bytes) -> dict[int, bytes]:
    """Return the first segment of each kind in a JPEG's header. Other files have none."""
    segments: dict[int, bytes] = {}
    at = 2
    while data.startswith(b"\xff\xd8") and data[at : at + 1] == b"\xff" and at + 4 <= len(data):
        marker, length = struct.unpack_from(">BH", data, at + 1)
        segments.setdefault(marker, data[at + 4 : at + 2 + length])
        at += 2 + length
    return segments


def _frame(segments: dict[int, bytes]) -> bytes:
    return next((segments[marker] for marker in _JPEG_FRAMES if marker in segments), b"")


def _stated_size(data: bytes, segments: dict[int, bytes]) -> tuple[int, int]:
    if data.startswith(b"\x89PNG"):
        return int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
    frame = _frame(segments)
    return int.from_bytes(frame[3:5]), int.from_bytes(frame[1:3])


def _is_cmyk(segments: dict[int, bytes]) -> bool:
    return _frame(segments)[5:6] == b"\x04"  # the number of channels


def _from_cmyk(picture: Surface) -> Surface:
    """SDL hands over the four inks, inverted as print programs store them, as blue to alpha."""
    inks = pygame.image.frombuffer(pygame.image.tobytes(picture, "BGRA"), picture.size, "RGBA")
    colours = Surface(picture.size)
    colours.blit(inks)  # on black, which multiplies each colour by the black ink
    return colours


def _orientation(exif: bytes) -> int:
    """Return which way up a camera says that its picture is. 1 is upright."""
    tiff = exif.removeprefix(b"Exif\0\0")
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (tags,) = struct.unpack_from(f"{order}H", tiff, start)
        for index in range(tags):
            tag, value = struct.unpack_from(f"{order}H6xH", tiff, start + 2 + 12 * index)
            if tag == _ORIENTATION_TAG:
                return int(value)
    except struct.error:
        return 1
    return 1


def _as_svg(data: bytes) -> ElementTree.Element | None:
    start = data[:4096].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if not start.startswith(b"<"):
        return None
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Refusal(f"this SVG is damaged ({error}); {_EXPORT}") from error
    for element in root.iter():  # SDL knows no namespaces
        element.tag = element.tag.rpartition("}")[2]
        attributes = {key: value for key, value in element.items() if not key.startswith("{")}
        if link := element.get(_LINK, element.get("href")):
            attributes["xlink:href"] = link
        element.attrib = attributes
    if root.tag != "svg":
        raise Refusal(f"this is a web page or other markup, and not a picture; {_EXPORT}")
    return root


def _draw_svg(root: ElementTree.Element) -> tuple[Surface, str]:
    left_out = dict.fromkeys(_NOT_DRAWN[each.tag] for each in root.iter() if each.tag in _NOT_DRAWN)
    _inline_classes(root)
    _spell_out_colours(root)
    if root.get("viewBox"):  # a size such as 100% or 5cm would only get in its way
        root.attrib.pop("width", None)
        root.attrib.pop("height", None)
    file = BytesIO(ElementTree.tostring(root))
    picture = pygame.image.load_sized_svg(file, (SVG_SIDE, SVG_SIDE)).convert_alpha()
    if not left_out:
        return picture, ""
    fix = f"convert text to paths, or {_EXPORT}" if "text" in left_out else _EXPORT
    return picture, f"the SVG's {' and '.join(left_out)} cannot be drawn; {fix}"


def _inline_classes(root: ElementTree.Element) -> None:
    """Copy rules such as `.st0 {fill: red}` to their elements, as Illustrator's colours need."""
    sheet = " ".join(style.text or "" for style in root.iter("style"))
    rules = [
        ({selector.strip() for selector in selectors.split(",")}, body.strip().rstrip(";"))
        for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", re.sub(r"/\*.*?\*/", "", sheet))
    ]
    for element in root.iter():
        classes = [f".{name}" for name in element.attrib.pop("class", "").split()]
        names = {element.tag, f"#{element.get('id')}", *classes}
        if bodies := [body for selectors, body in rules if selectors & names]:
            element.set("style", ";".join([*bodies, element.get("style", "")]))


def _spell_out_colours(root: ElementTree.Element) -> None:
    """Turn colours' names into numbers. SDL knows only ten names, and paints the others grey."""

    def number(name: str) -> str:
        name = name.strip()
        if name == "currentColor":
            name = root.get("color", "black")
        if name.lower() not in THECOLORS:
            return name
        red, green, blue, _ = THECOLORS[name.lower()]
        return _WEB_COLOURS.get(name.lower(), f"#{red:02x}{green:02x}{blue:02x}")

    for element in root.iter():
        for key, value in element.items():
            if key in _PAINTS:
                element.set(key, number(value))
            elif key == "style":
                element.set(key, _NAMED_PAINT.sub(lambda m: f"{m[1]}:{number(m[2])}", value))
