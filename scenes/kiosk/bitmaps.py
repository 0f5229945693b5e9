"""Turns a picture that is made of pixels upright, and into the screen's colours."""

import warnings
from io import BytesIO
from math import dist, isclose

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from game.refusal import Refusal

EXPORT = "export it as a PNG"
SMALLER = f"{EXPORT} of about 2000 pixels across"
MOST_PIXELS = 80_000_000  # at four bytes each, any more could exhaust a small machine
LARGEST_SIDE = 2000  # pixels; a bigger picture is shrunk
# Pillow knows many more, and hands some of those to other programs.
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP", "ICO", "TIFF")
_SRGB_PRIMARIES = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)  # as a PNG lists them
_SRGB_GAMMA = 1 / 2.2
_MAY_BE_OFF = f"its colours may be off, as its colour profile cannot be used; {EXPORT} in sRGB"


def read_bitmap(data: bytes) -> tuple[Image.Image, list[str]]:
    """Return the picture as RGBA, and a warning if its colours are in doubt. Raises `Refusal`."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about damage that Pillow gets past
            picture = _decode(data)
    except Refusal:
        raise
    except Image.DecompressionBombError as error:
        raise Refusal(f"it has too many pixels; {SMALLER}") from error
    except UnidentifiedImageError as error:
        raise Refusal(f"this is not a PNG, JPEG or SVG picture; {EXPORT}") from error
    except Exception as error:  # each of Pillow's decoders fails in ways of its own
        raise Refusal(f"the picture is damaged ({error}); {EXPORT}") from error
    try:
        return _in_srgb(picture), []
    except (ImageCms.PyCMSError, OSError, ValueError):
        return picture.convert("RGBA"), [_MAY_BE_OFF]


def _decode(data: bytes) -> Image.Image:
    """Return the picture upright and of a handy size, as RGBA, grey with alpha, or CMYK."""
    file = Image.open(BytesIO(data), formats=FORMATS)
    if file.width * file.height > MOST_PIXELS:
        raise Refusal(f"{file.width}x{file.height} is too big; {SMALLER}")
    file.draft(None, (LARGEST_SIDE, LARGEST_SIDE))
    if file.format == "PNG" and file.mode in ("L", "RGB") and "transparency" in file.info:
        file.info["transparency"] = _in_eight_bits(file.info["transparency"], depth=data[24])
    ImageOps.exif_transpose(file, in_place=True)
    picture: Image.Image = file
    if picture.mode.startswith("I;16"):
        picture = _from_deep_grey(picture)
    elif picture.mode != "CMYK":
        picture = picture.convert("LA" if picture.mode in ("1", "L", "LA") else "RGBA")
    picture.thumbnail((LARGEST_SIDE, LARGEST_SIDE))
    return picture


def _in_eight_bits(colour: int | tuple[int, ...], depth: int) -> int | tuple[int, ...]:
    """Pillow scales a PNG's pixels to eight bits, but not the colour that stands for clear."""
    if isinstance(colour, tuple):
        return tuple(channel >> (depth - 8) for channel in colour)
    return colour * 255 // ((1 << depth) - 1)


def _from_deep_grey(picture: Image.Image) -> Image.Image:
    """Pillow's own conversion would turn all but the darkest greys white."""
    levels, clear = picture.convert("I"), picture.info.get("transparency")
    grey = levels.point([level >> 8 for level in range(65536)], "L")
    grey.putalpha(levels.point([0 if level == clear else 255 for level in range(65536)], "L"))
    return grey


def _in_srgb(picture: Image.Image) -> Image.Image:
    about = picture.info
    result = picture.convert("RGBA")
    colours = picture.convert(picture.mode.removesuffix("A"))
    if profile := about.get("icc_profile"):
        srgb = ImageCms.createProfile("sRGB")
        transform = ImageCms.buildTransform(BytesIO(profile), srgb, colours.mode, "RGB")
        colours = transform.apply(colours)
    elif "srgb" in about:
        return result
    elif dist(about.get("chromaticity", _SRGB_PRIMARIES), _SRGB_PRIMARIES) > 0.02:
        raise ImageCms.PyCMSError("the PNG has primaries of its own")
    elif (gamma := about.get("gamma")) and not isclose(gamma, _SRGB_GAMMA, rel_tol=0.05):
        colours = colours.point(lambda level: round(255 * (level / 255) ** (_SRGB_GAMMA / gamma)))
    return Image.merge("RGBA", (*colours.convert("RGB").split(), result.getchannel("A")))
