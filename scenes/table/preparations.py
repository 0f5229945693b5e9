"""Rasterises the table's art ahead of need, a piece at a time, in frames with time to spare."""

from collections.abc import Iterator
from itertools import chain, product

from game.rules import ACE, Influence, Suit

from ..kit import art, fonts, particles, props
from ..kit.cache import cached
from ..kit.cast import prepare_pose
from ..kit.colours import DANGER, GOLD, PAPER, SAFE, SUITS
from ..kit.pen import Pen
from ..kit.style import BODY
from ..kit.words import influence_name, say
from ..stage.canvas import Canvas
from ..stage.scene import LIGHT_FRAME, SHORT_FRAME
from .animation.cues import ACE_ICON
from .animation.effects import banner_height, banner_icon, banner_words, skull
from .animation.faces import Wish
from .animation.shown import FIRE_FROM
from .board import Board
from .entrance import Entrance
from .view.cast import draw_stage_for, stepping_picture
from .view.counter import HEAT_COLOURS, burst_of
from .view.row import draw_whose_turn, flame_of
from .view.tiles import TileText, draw_blank_tile

LONGEST_WAIT = 0.35  # seconds, after which a face no longer waits for light frames
BANDS_IN_A_SQUARE = 70  # a piece is this share of a square as high as the window's short side

# Each step yields True if it has rasterised something. False leaves it to the cache to tell.
Work = Iterator[bool]


class Preparations:
    """Decides what is most worth rasterising: a face that is wanted now, or what will be soon."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._entrance = Entrance(board)
        self._wanted: Work = iter(())
        self._ahead: Work = iter(())
        self._ahead_of: object = None  # the moment that `_ahead` was planned for
        self._letters = chain.from_iterable(map(fonts.warm, board.style.type_sizes(BODY + 1)))
        self._wished_at = board.time  # since when a face has been waiting
        self._time = board.time  # of the last frame
        self._images_made = 0  # by the end of the last frame

    def do_a_piece(self, repainted: float) -> bool:
        """Rasterise one piece, unless the frame has done enough. Return whether it now has."""
        board = self._board
        if not board.faces.wishes or not board.is_set:
            self._wished_at = board.time
        if not board.is_set:  # nothing moves yet, so a piece can be larger
            self._entrance.do_a_piece(self._band * 3 // 2, self._has_made_image)
            self._time, self._images_made = board.time, cached.images_made
            return True
        is_busy = board.has_moved_on or self._has_made_image
        is_overdue = board.time - self._wished_at > LONGEST_WAIT
        if is_overdue and board.time - self._time > SHORT_FRAME:  # a slow machine has few frames
            is_busy = sum(self._face(board.faces.wishes[0])) > 0
        is_busy = is_busy or self._next_piece(repainted, is_overdue)
        self._time = board.time
        self._images_made = cached.images_made
        return is_busy

    def _next_piece(self, repainted: float, is_overdue: bool) -> bool:
        board, shown, wishes = self._board, self._board.shown, self._board.faces.wishes
        is_actors = bool(wishes) and wishes[0].seat == shown.actor  # all eyes are on that face
        if wishes and (is_overdue or repainted <= LIGHT_FRAME * (1.5 if is_actors else 1)):
            if next(self._wanted, False):
                return True
            self._wanted = self._face(wishes[0])
            return next(self._wanted, False)
        if repainted > LIGHT_FRAME:
            return False
        moment = shown.actor, self._open_joker(), self._ace_is_up(), board.layout
        if moment != self._ahead_of:
            self._ahead_of, self._ahead = moment, self._likely()
        has_worked = any(worked or self._has_made_image for worked in self._ahead)
        return has_worked or next(self._letters, False)

    def _likely(self) -> Work:
        """Go through what a turn may need. That also keeps it in the cache, if it is there."""
        board, layout = self._board, self._board.layout
        pictures = art.deck_pictures(board.match.record.rules.jokers)
        for name in (*(f"joker_{suit.name.lower()}" for suit in self._open_joker()), *pictures):
            yield from art.prepare_card(name, layout.card_height, self._band)
        for wish in board.faces.likely(board.shown, layout, self._ace_is_up(), board.shows_stills):
            yield from self._face(wish)
        following, pen = board.shown.state.next_player(), Pen(Canvas(), board.style)  # never shown
        draw_stage_for(pen, layout, board.match.seats[following - 1], board.names[following - 1])
        yield False
        draw_whose_turn(pen, board, following)
        yield False
        for seat in (following, board.shown.actor or following):
            stepping_picture(board, seat)
            yield False
        for suit, lit in product(art.SUIT_ORDER, (True, False)):
            influence = board.shown.state.rules.influences.of(suit)
            draw_blank_tile(pen, layout, TileText(suit, influence, lit))
            yield False
        yield from art.prepare_card("ace", layout.spotlight.h, self._band // 2)  # it is intricate
        yield from self._props()

    def _props(self) -> Work:
        board, layout, style = self._board, self._board.layout, self._board.style
        for heat in range(len(HEAT_COLOURS)):
            burst_of(layout.counter.size, heat)
            yield False
            for frame in range(props.FLAME_FRAMES) if heat >= FIRE_FROM else ():
                flame_of(layout, heat, frame)
            yield False
        if board.shows_stills:
            return
        for colour in (*SUITS.values(), GOLD, SAFE, DANGER, style.palette.accent):
            props.ribbon(banner_height(style, layout), colour)
            yield False
        influences, pen = board.shown.state.rules.influences, Pen(Canvas(), style)
        banners = [(influence_name(influence), True) for influence in influences]
        for text, has_icon in (*banners, (say("banner.last"), False), (say("banner.busted"), True)):
            banner_words(pen, layout, text, has_icon)
            yield False
        for icon in (*(f"influence_{influence}" for influence in influences), ACE_ICON):
            banner_icon(style, layout, icon)
            yield False
        for suit, colour in SUITS.items():
            if influences.of(suit) is Influence.DEATH:
                yield from (False for _ in skull(style, colour))
        showers = [(f"influence_{influences.of(suit)}", colour) for suit, colour in SUITS.items()]
        showers += [("spark", PAPER), ("spark", GOLD), ("suit_diamonds", DANGER)]
        for glyph, colour in showers:
            yield from (False for _ in particles.images_of(style, glyph, colour))

    def _face(self, wish: Wish) -> Work:
        return prepare_pose(wish.character, wish.side, wish.pose, self._band)

    def _open_joker(self) -> tuple[Suit, ...]:
        """Return the suits that a face-up joker in the row may yet be fixed as."""
        now = self._board.timeline.now
        for sprite in self._board.shown.row:
            if sprite.flip.done(now) and sprite.suit is None:
                return sprite.card.suits
        return ()

    def _ace_is_up(self) -> bool:
        row, now = self._board.shown.row, self._board.timeline.now
        return bool(row) and row[-1].flip.done(now) and row[-1].card == ACE

    @property
    def _has_made_image(self) -> bool:
        """Whether this frame has."""
        return cached.images_made != self._images_made

    @property
    def _band(self) -> int:
        return min(self._board.style.size) ** 2 // BANDS_IN_A_SQUARE
