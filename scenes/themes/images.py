"""A theme's images. Each is measured from its header first, so a huge one is never unpacked."""

import base64
import io
import warnings
from contextlib import suppress
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame
from pygame import Surface

from .files import Rgba, about, colour, element, read_bytes
from .limits import FILES, IMAGE_BYTES, MAX_SIDE, PIXELS, Budget, ThemeError

# The byte order in which PNGs load. Using it everywhere saves a copy and makes blits fastest.
MASKS = (0x0000_00FF, 0x0000_FF00, 0x00FF_0000, 0xFF00_0000)
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"  # how one starts; its width and height come next
DAMAGED = "it is damaged. Export it again as a PNG."
SIDES = f"Use an image of 1 to {MAX_SIDE} pixels a side."


def blank_surface(size: tuple[int, int]) -> Surface:
    """Returns a transparent surface in the byte order that all of a theme's images use."""
    return Surface(size, pygame.SRCALPHA, 32, MASKS)


def has_image(node: Element) -> bool:
    """Whether an `image` element names a file or holds an image. Tiled also writes empty ones."""
    return bool(node.get("source")) or node.find("data") is not None


class Images:
    """Every image of one theme. In the map that pytmx reads, a key stands for each."""

    def __init__(self, budget: Budget) -> None:
        self.by_key: dict[str, Surface] = {}
        self._budget = budget
        self._loaded: dict[tuple[Path | Element, Rgba | None], Surface] = {}

    def load(self, node: Element, folder: Path) -> Surface:
        """Returns the picture of an `image` element. Each file is unpacked only once."""
        transparent = None
        if node.get("trans"):
            transparent = colour(node.attrib["trans"], "the Transparent Color")
        path = folder / node.attrib["source"].replace("\\", "/") if node.get("source") else None
        which = path or node, transparent
        if which not in self._loaded:
            with about(f"image {path or 'stored inside the map'}"):
                picture = self._unpack(self._read(path, node))
            self._loaded[which] = _with_alpha(picture, transparent)
        return self._loaded[which]

    def element_for(self, picture: Surface, **attributes: int) -> Element:
        """Returns an `image` element whose source is the key of this picture."""
        key = str(len(self.by_key))
        self.by_key[key] = picture
        return element("image", source=key, **attributes)

    def _read(self, path: Path | None, node: Element) -> bytes:
        if path:
            fix = "Put it there, or choose the Image again in Tiled."
            return read_bytes(path, self._budget, IMAGE_BYTES, fix)
        self._budget.spend(FILES)
        try:
            return base64.b64decode(node.findtext("data", ""))
        except ValueError:
            raise ThemeError("it is damaged. In Tiled, choose a file as its Image.") from None

    def _unpack(self, content: bytes) -> Surface:
        """Like Tiled, it heeds neither a colour profile nor a camera's orientation."""
        if not content.startswith(PNG):
            return self._unpack_with_pillow(content)
        self._count(int.from_bytes(content[16:20]), int.from_bytes(content[20:24]))
        # libpng would print a complaint of its own about a file that was cut short.
        if b"IEND" in content:
            with suppress(pygame.error, OSError, ValueError):
                return pygame.image.load(io.BytesIO(content))
        raise ThemeError(DAMAGED)

    def _unpack_with_pillow(self, content: bytes) -> Surface:
        """SDL misreads some images, such as a JPEG in a printer's inks."""
        import PIL.Image  # heavy, and the built-in themes do without it

        try:
            with warnings.catch_warnings(action="ignore"):
                picture = PIL.Image.open(io.BytesIO(content), formats=("JPEG", "GIF", "BMP"))
                self._count(*picture.size)
                pixels = picture.convert("RGBA").tobytes()
                return pygame.image.frombytes(pixels, picture.size, "RGBA")
        except ThemeError:
            raise
        except PIL.Image.DecompressionBombError:
            raise ThemeError(f"it is too big. {SIDES}") from None
        except PIL.UnidentifiedImageError:
            raise ThemeError(
                "it is not a PNG, JPEG, GIF or BMP image. "
                "Export it as a PNG, and choose that as the Image in Tiled."
            ) from None
        except Exception:  # each of Pillow's decoders fails in ways of its own
            raise ThemeError(DAMAGED) from None

    def _count(self, width: int, height: int) -> None:
        if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
            raise ThemeError(f"it is {width}x{height}. {SIDES}")
        self._budget.spend(PIXELS, width * height)


def _with_alpha(picture: Surface, transparent: Rgba | None) -> Surface:
    """Returns the picture in our byte order, with the pixels of its transparent colour cleared."""
    if picture.get_masks() != MASKS:
        loaded, picture = picture, blank_surface(picture.size)
        picture.blit(loaded)
    if transparent:
        keyed = pygame.mask.from_threshold(picture, transparent, (1, 1, 1, 255))
        keyed.to_surface(picture, setcolor=(0, 0, 0, 0), unsetcolor=None)
    return picture
