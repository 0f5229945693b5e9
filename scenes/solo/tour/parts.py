"""What the Tour's screens share: stars, speech, prizes, and the way to a table."""

from dataclasses import replace

from pygame import Rect

from game.play import Seat
from game.solo.tour.games import occasion_of
from game.solo.tour.road import CARD_BACKS
from game.solo.tour.tables import TourTable

from ...kit import art, props
from ...kit.cast import Mood, Pose, character_of, draw_character
from ...kit.colours import GOLD, INK, PAPER
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import centred, inset, split_square
from ...kit.style import BODY, HEADING
from ...kit.text.words import say
from ...stage.routes import ToTable
from ...stage.scene import Leave, Reset

USUAL_BACK, NO_CLOTHES = "usual", "nothing"  # the wardrobe's two choices that need no stars


def sit_down(context: Context, table: TourTable) -> Leave:
    seats = table.seats(context.player)
    match = context.new_match(seats, table.rules, rounds=1, occasion=occasion_of(table))
    return Reset(ToTable(match))


def draw_star_count(pen: Pen, box: Rect, stars: int, most: int) -> None:
    pen.plate(box)
    icon, figure = split_square(inset(box, pen.px(1.4), pen.px(1)))
    pen.star(icon, earned=True)
    pen.headline(say("tour.stars", n=stars, of=most), figure, HEADING, GOLD)


def draw_speech(pen: Pen, box: Rect, text: str, speaker_x: int, size: int = BODY) -> None:
    """Draw words in a bubble that fills the box, with a tail that points at the speaker."""
    height = min(box.h, pen.px(9))  # a bubble's corners and tail grow with its height
    bubble = Rect(box.x, box.bottom - height, box.w, height)
    pen.canvas.put(props.speech_bubble(*bubble.size, speaker_x - box.x, PAPER), bubble.topleft)
    pen.text(text, inset(bubble, pen.px(2), pen.px(1)), size, INK)


def draw_prize(pen: Pen, box: Rect, name: str, player: Seat, alpha: int = 255) -> None:
    """Draw a card back, or the player's character in a thing to wear."""
    if name in (USUAL_BACK, *CARD_BACKS):
        height = min(box.h, round(box.w / art.CARD_SHAPE))
        pen.image(art.card_back(height, "" if name == USUAL_BACK else name), box.center, alpha)
    else:
        side, dressed = min(box.size), character_of(replace(player, wears=name))
        draw_character(pen, dressed, centred(box.center, side, side), Pose(Mood.CALM), alpha)
