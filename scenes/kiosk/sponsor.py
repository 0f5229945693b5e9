"""The sponsor's logo, card back, colours, message and link."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from weakref import WeakSet

import pygame
from pygame import Rect, Surface

from game.reading.wording import printable
from game.refusal import Refusal
from game.settings.settings import KioskSettings

from ..kit.art import CARD_SHAPE
from ..kit.cache import cached
from ..kit.colours import INK, WHITE, Rgb
from ..kit.pen import Pen
from ..kit.rects import centred, inset
from ..kit.shapes import from_svg
from ..kit.text import language
from ..kit.text.fonts import drawable, is_letter
from ..kit.widgets.screen import Screen
from ..stage.canvas import Canvas
from ..stage.scene import Scene
from . import livery

LARGEST_SIDE = 1000  # pixels; a bigger picture is shrunk once, at launch
SMALLEST_SHARP = 100  # pixels on the long side; a smaller picture gets a warning
MOST_WARNINGS = 5  # for one picture
LONGEST_MESSAGE = 300  # characters; it may quote the file's own words
MARGIN = 0.1  # round a logo on its plate, as a share of the short side of its place
SAME_SHAPE = 0.12  # a card back whose shape is this near to a card's fills the card
TOO_ALIKE = (70, 70, 70, 255)  # colours that differ by less cannot be told apart at a distance
SAME_COLOUR = (12, 12, 12, 255)  # allows for a JPEG's noise
OPAQUE = 250
REPORT_SIZE = (640, 240)  # pixels that the logo may take in the report
# Widths and heights to try for a logo in a corner, in hundredths of the window's short side.
CORNER_SIZES = ((32, 12), (24, 9), (18, 7), (12, 4.5))
CORNERS = ("bottomleft", "topleft", "topright", "bottomright")


class Artwork:
    """A picture with no transparency left in it, and the colour that belongs around it."""

    def __init__(self, picture: Surface, trim: bool) -> None:
        edge = _edge_colour(picture)
        if edge is None:
            picture = picture.subsurface(picture.get_bounding_rect())
        self.ground = edge or _contrasting_ground(picture)
        flat = Surface(picture.size, 0, 32)
        flat.fill(self.ground)
        flat.blit(picture)
        if max(flat.size) > LARGEST_SIDE:
            flat = _fitted(flat, LARGEST_SIDE, LARGEST_SIDE)
        self.image = _without_margins(flat, self.ground) if trim and edge else flat


class Sponsor:
    """What the settings name, as far as it could be read. A bad file never raises."""

    def __init__(self, settings: KioskSettings) -> None:
        self.failures: list[str] = []  # a message for each picture that cannot be used
        self.warnings: list[str] = []  # and for what is not shown as it should be
        self.logo = self._load("logo", settings.logo, trim=True)
        self.card_back = self._load("card_back", settings.card_back, trim=False)
        self.colours = tuple(_rgb(colour) for colour in settings.colours)
        self._plates: WeakSet[Surface] = WeakSet()  # the logo, at each size that has been drawn
        self.link = settings.link  # empty for none
        lines = settings.message
        self._lines = {"": lines} if isinstance(lines, str) else dict(lines)  # by language
        # Letters are left to the search for fonts, which may still find one.
        signs = dict.fromkeys("".join(self._lines.values()))
        if lost := [sign for sign in signs if not is_letter(sign) and drawable(sign) != sign]:
            self.warnings.append(f"kiosk.message: {''.join(lost)} cannot be drawn; leave it out")

    @property
    def message(self) -> str:
        """The line for the language on screen, or else the first one. Empty if there is none."""
        return self._lines.get(language.current().code, next(iter(self._lines.values()), ""))

    def draw_logo(self, pen: Pen, place: Rect) -> None:
        """Draw the logo as large as it fits in the middle of this place, if there is one."""
        if self.logo:
            plate = _on_plate(self.logo, place.w, place.h)
            self._plates.add(plate)
            pen.image(plate, place.center)

    def is_on(self, canvas: Canvas) -> bool:
        return any(item.image in self._plates for item in canvas.items)

    def back_maker(self) -> Callable[[int], Surface] | None:
        """Return a function from a card's height to its back, or None for the game's own."""
        if self.card_back:
            return partial(_on_card, self.card_back)
        return partial(livery.card_back, self.colours) if self.colours else None

    def _load(self, key: str, path: str, trim: bool) -> Artwork | None:
        if not path:
            return None
        from .pictures import read_picture  # only now, as Pillow and resvg are heavy

        about = f"kiosk.{key}: {Path(path).parent / printable(Path(path).name)}"
        try:
            picture, warnings = read_picture(Path(path))
            artwork = Artwork(picture, trim)
        except (Refusal, pygame.error, MemoryError) as error:
            self.failures.append(f"{about}: {printable(str(error), LONGEST_MESSAGE)}")
            return None
        if max(picture.size) < SMALLEST_SHARP:
            size = f"{picture.width}x{picture.height}"
            warnings.append(f"at {size} it will be blurred; use a larger one")
        for warning in warnings[:MOST_WARNINGS]:
            self.warnings.append(f"{about}: {printable(warning, LONGEST_MESSAGE)}")
        return artwork


class CornerLogo:
    """For screens with no place for the logo. It keeps a free corner until the buttons change."""

    def __init__(self, sponsor: Sponsor) -> None:
        self._sponsor = sponsor
        self._chosen_for: object = None
        self._place = Rect()

    def draw(self, pen: Pen, scene: Scene) -> None:
        """Add the logo to what the scene has drawn, unless it is there already."""
        if not self._sponsor.logo or self._sponsor.is_on(pen.canvas):
            return
        layout = scene, pen.style, len(scene.buttons()) if isinstance(scene, Screen) else 0
        if layout != self._chosen_for:
            self._chosen_for, self._place = layout, self._emptiest_place(pen)
        self._sponsor.draw_logo(pen, self._place)

    def _emptiest_place(self, pen: Pen) -> Rect:
        room = inset(pen.style.screen, pen.px(1.5))
        places = []
        for width, height in CORNER_SIZES:
            for corner in CORNERS:
                place = Rect(0, 0, pen.px(width), pen.px(height))
                setattr(place, corner, getattr(room, corner))
                places.append(place)
        drawn = [Rect(item.box) for item in pen.canvas.items if item.image]
        return min(places, key=lambda place: len(place.collidelistall(drawn)))


def logo_as_png(path: str) -> bytes:
    """Return the logo on the ground that suits it, for the report. May raise a `Refusal`."""
    sponsor = Sponsor(KioskSettings(logo=path))
    if not sponsor.logo:
        raise Refusal("\n".join(sponsor.failures))
    file = BytesIO()
    pygame.image.save(_with_margin(sponsor.logo, *REPORT_SIZE), file, "logo.png")
    return file.getvalue()


def _rgb(colour: str) -> Rgb:
    red, green, blue, _ = pygame.Color(colour)
    return red, green, blue


def _edge_colour(picture: Surface) -> Rgb | None:
    """Return the commonest colour round the edge, or None if the picture has a clear ground."""
    edge = picture.get_rect(size=(picture.width - 1, picture.height - 1))
    points = [edge.topleft, edge.midtop, edge.topright, edge.midright]
    points += [edge.bottomright, edge.midbottom, edge.bottomleft, edge.midleft]
    colours = [picture.get_at(point) for point in points]
    if any(colour.a < OPAQUE for colour in colours):
        return None
    red, green, blue, _ = max(colours, key=colours.count)
    return red, green, blue


def _contrasting_ground(picture: Surface) -> Rgb:
    """Return white, which most logos are made for, unless much of this one would vanish on it."""
    small = pygame.transform.scale(picture, (200, 200))
    drawn = pygame.mask.from_surface(small)

    def lost_on(ground: Rgb) -> int:
        return pygame.mask.from_threshold(small, ground, TOO_ALIKE).overlap_area(drawn, (0, 0))

    is_pale = lost_on(WHITE) > max(lost_on(INK), drawn.count() // 5)
    return INK if is_pale else WHITE


def _without_margins(picture: Surface, ground: Rgb) -> Surface:
    marks = pygame.mask.from_threshold(picture, ground, SAME_COLOUR)
    marks.invert()
    boxes = marks.get_bounding_rects()
    return picture.subsurface(boxes[0].unionall(boxes)) if boxes else picture


def _fitted(picture: Surface, width: float, height: float) -> Surface:
    from PIL import Image  # heavy, and needed only with a picture

    scale = min(width / picture.width, height / picture.height)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    # pygame's own smooth scaling would darken the sponsor's colours a little.
    image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    return pygame.image.frombytes(image.resize(size, reducing_gap=2).tobytes(), size, "RGB")


@cached
def _on_plate(artwork: Artwork, width: int, height: int) -> Surface:
    return _rounded(_with_margin(artwork, width, height), MARGIN * min(width, height))


def _with_margin(artwork: Artwork, width: int, height: int) -> Surface:
    margin = max(1, round(MARGIN * min(width, height)))
    logo = _fitted(artwork.image, width - 2 * margin, height - 2 * margin)
    plate = Surface((logo.width + 2 * margin, logo.height + 2 * margin), pygame.SRCALPHA)
    plate.fill(artwork.ground)
    plate.blit(logo, (margin, margin))
    return plate


@cached
def _on_card(artwork: Artwork, height: int) -> Surface:
    card = Surface((max(2, round(height * CARD_SHAPE)), max(2, height)), pygame.SRCALPHA)
    card.fill(artwork.ground)
    source = artwork.image
    if abs(source.width / source.height / CARD_SHAPE - 1) <= SAME_SHAPE:
        covering = max(card.width / source.width, card.height / source.height)
        picture = _fitted(source, source.width * covering, source.height * covering)
    else:
        picture = _fitted(source, card.width * (1 - 2 * MARGIN), card.height * (1 - 2 * MARGIN))
    card.blit(picture, centred(card.get_rect().center, *picture.size))
    radius, line = card.height / 16, card.height / 60  # as on the game's own cards
    box = f'x="{line / 2}" y="{line / 2}" width="{card.width - line}" height="{card.height - line}"'
    border = f'<rect {box} rx="{radius}" fill="none" stroke="#e6dcff" stroke-width="{line}"/>'
    card.blit(from_svg(border, *card.size))
    return _rounded(card, radius + line / 2)


def _rounded(image: Surface, radius: float) -> Surface:
    shape = f'<rect width="{image.width}" height="{image.height}" rx="{radius}" fill="#fff"/>'
    image.blit(from_svg(shape, *image.size), special_flags=pygame.BLEND_RGBA_MULT)
    return image
