"""A theme's images. Each is measured from its header, so a huge one is never unpacked."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element

import pygame

from .files import Rgba, about, colour, read_bytes
from .limits import FILES, IMAGE_BYTES, MAX_SIDE, PIXELS, Budget, ThemeError

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

# The byte order in which PNGs load. Using it everywhere saves a copy and makes blits fastest.
MASKS = (0x0000_00FF, 0x0000_FF00, 0x00FF_0000, 0xFF00_0000)
PNG = b"\x89PNG\r\n\x1a\n"
DAMAGED = "it is damaged. Export it again as a PNG."
SIDES = f"Use an image of 1 to {MAX_SIDE} pixels a side."


def blank_surface(size: tuple[int, int]) -> pygame.Surface:
    """Returns a transparent surface in the byte order that all of a theme's images use."""
    return pygame.Surface(size, pygame.SRCALPHA, 32, MASKS)


def has_image(node: Element) -> bool:
    """Whether an `image` element names a file or holds an image. Tiled also writes empty ones."""
    return bool(node.get("source")) or node.find("data") is not None


class Image:
    """An image that has been read and measured, but not yet unpacked."""

    def __init__(
        self, path: Path | None, content: bytes, transparent: Rgba | None, budget: Budget
    ) -> None:
        self._path, self._content, self._transparent = path, content, transparent
        with about(_named(path)):
            self.width, self.height = _measure(self._content)
            if not (0 < self.width <= MAX_SIDE and 0 < self.height <= MAX_SIDE):
                raise ThemeError(f"it is {self.width}x{self.height}. {SIDES}")
            budget.spend(PIXELS, self.width * self.height)

    def decode(self) -> pygame.Surface:
        """Unpacks the image, and clears the pixels of its transparent colour."""
        with about(_named(self._path)):
            surface = self._unpack()
            if surface.size != (self.width, self.height):
                raise ThemeError(DAMAGED)
        if surface.get_masks() != MASKS:
            loaded, surface = surface, blank_surface(surface.size)
            surface.blit(loaded, (0, 0))
        if self._transparent:
            keyed = pygame.mask.from_threshold(surface, self._transparent, (1, 1, 1, 255))
            keyed.to_surface(surface, setcolor=(0, 0, 0, 0), unsetcolor=None)
        return surface

    def _unpack(self) -> pygame.Surface:
        """Like Tiled, it heeds neither a colour profile nor a camera's orientation."""
        if not _is_png(self._content):
            with _opened(self._content) as picture:
                pixels = picture.convert("RGBA").tobytes()
                return pygame.image.frombytes(pixels, picture.size, "RGBA")
        # libpng would print a complaint of its own about a file that was cut short.
        if b"IEND" in self._content:
            with suppress(pygame.error, OSError, ValueError):
                return pygame.image.load(io.BytesIO(self._content))
        raise ThemeError(DAMAGED)


class Images:
    """Every image of one theme, under a short key that stands for it in the map pytmx reads."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._found: dict[str, Image] = {}
        self._keys: dict[tuple[Path | Element, Rgba | None], str] = {}
        self._parts: dict[str, tuple[str, pygame.Rect]] = {}

    def add(self, node: Element, folder: Path) -> tuple[str, Image]:
        """Reads the image of an `image` element, once. Returns its key and the image."""
        transparent = None
        if node.get("trans"):
            transparent = colour(node.attrib["trans"], "the Transparent Color")
        source = folder / node.attrib["source"].replace("\\", "/") if node.get("source") else node
        key = self._keys.setdefault((source, transparent), str(len(self._keys)))
        if key not in self._found:
            path = source if isinstance(source, Path) else None
            with about(_named(path)):
                content = self._read(source)
            self._found[key] = Image(path, content, transparent, self._budget)
        return key, self._found[key]

    def add_part(self, key: str, area: pygame.Rect) -> str:
        """Returns a new key, which stands for a part of the image with that key."""
        part_key = f"part {len(self._parts)}"
        self._parts[part_key] = key, area
        return part_key

    def decode(self) -> dict[str, pygame.Surface]:
        """Unpacks every image, and returns them and their parts by key."""
        whole = {key: image.decode() for key, image in self._found.items()}
        parts = {name: whole[key].subsurface(area) for name, (key, area) in self._parts.items()}
        return whole | parts

    def _read(self, source: Path | Element) -> bytes:
        if isinstance(source, Path):
            fix = "Put it there, or choose the Image again in Tiled."
            return read_bytes(source, self._budget, IMAGE_BYTES, fix)
        self._budget.spend(FILES)
        try:
            return base64.b64decode(source.findtext("data", ""))
        except ValueError:
            raise ThemeError("it is damaged. In Tiled, choose a file as its Image.") from None


def _named(path: Path | None) -> str:
    return f"image {path or 'stored inside the map'}"


def _is_png(content: bytes) -> bool:
    return content.startswith(PNG) and content[12:16] == b"IHDR"


def _measure(content: bytes) -> tuple[int, int]:
    if _is_png(content):
        return int.from_bytes(content[16:20]), int.from_bytes(content[20:24])
    with _opened(content) as picture:
        return picture.size


@contextmanager
def _opened(content: bytes) -> Iterator["ImageFile"]:
    """Opens any image but a PNG. SDL misreads some, such as a JPEG in a printer's inks."""
    import PIL.Image  # heavy, and the built-in themes do without it

    try:
        with warnings.catch_warnings(action="ignore"):
            yield PIL.Image.open(io.BytesIO(content), formats=("JPEG", "GIF", "BMP"))
    except PIL.Image.DecompressionBombError:
        raise ThemeError(f"it is too big. {SIDES}") from None
    except PIL.UnidentifiedImageError:
        raise ThemeError(
            "it is not a PNG, JPEG, GIF or BMP image. "
            "Export it as a PNG, and choose that as the Image in Tiled."
        ) from None
    except Exception:  # each of Pillow's decoders fails in ways of its own
        raise ThemeError(DAMAGED) from None
