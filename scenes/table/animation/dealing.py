"""Moves cards: from the bank to the row, and from the row to the piles or back."""

from collections.abc import Callable, Sequence

from game.rules import Card

from ...kit.timeline import Clock, Script, ease_in_out, ease_out
from ...stage.audio import FLIPS
from .cues import Cues
from .shown import NEVER, Locator, Shown, Sprite, bank_spot, slot_spot

# Seconds at normal speed.
SLIDE, FLIP, FLIGHT, RETURN = 0.2, 0.18, 0.34, 0.25
MAKE_ROOM = 0.12  # the row is out of the way before the new card arrives
LONGEST_SUSPENSE = 1.0
TREMBLE_FROM = 0.45  # a shorter suspense is not worth a drum roll
CALLED_CARD_SUSPENSE = 0.25
POLL = 0.02
# Real seconds, however the table is hurried. A card's back, its face and the shifting row each
# change the brightness, so cards that came more often would flash.
BETWEEN_CARDS = 0.5


def suspense(row: int, bank: int) -> float:
    """Return the seconds that a card lies face down. They grow with the stakes and the risk."""
    return min(LONGEST_SUSPENSE, 0.9 * (row + 1) / bank)


class CardScripts:
    def __init__(self, shown: Shown, clock: Clock, cues: Cues, is_kept: Callable[[], bool]) -> None:
        self._shown, self._tween, self._cues = shown, clock.tween, cues
        self._is_kept = is_kept
        self._next_card_at = 0.0  # in real seconds

    def deal_opening(self, card: Card) -> Script:
        """Deal a contender's card, which turns over as it arrives."""
        sprite = self._take(card, slot_spot(len(self._shown.row), len(self._shown.contenders)))
        sprite.flip = self._tween(FLIP, delay=SLIDE)
        yield 0.03

    def draw(self, card: Card) -> Script:
        """Slide a card to the end of the row, let it lie, and turn it over."""
        shown, cues = self._shown, self._cues
        is_doomed = shown.ace_chance == 1 or shown.bank == 1  # then there is nothing to hope for
        pause = 0 if is_doomed else suspense(len(shown.row), shown.bank)
        is_face_up = cues.brisk and pause <= TREMBLE_FROM
        if not is_face_up:
            yield from self._keep_cards_apart()
        shown.to_come = max(0, shown.to_come - 1)
        count = len(shown.row) + 1 + shown.to_come
        spot = slot_spot(len(shown.row), count)
        self.space_row(count)
        if is_face_up:
            yield from self._lay_face_up(card, spot)
            return
        sprite = self._take(card, spot)
        yield SLIDE
        if pause > TREMBLE_FROM:
            cues.sound("suspense")
            sprite.tremble = self._tween(pause)
        yield pause + CALLED_CARD_SUSPENSE if shown.declared else pause
        yield from self._wait_for_the_disk()
        sprite.flip = self._tween(FLIP)
        yield FLIP / 2
        shown.revealed += 1  # its face shows from here
        cues.sound(FLIPS[min(len(shown.row), len(FLIPS)) - 1])  # higher as the row grows
        yield FLIP / 2
        if cues.lively:
            shown.jolt = self._tween(0.2)

    def space_row(self, count: int) -> None:
        travel = self._tween(MAKE_ROOM, ease_out)
        for index, sprite in enumerate(self._shown.row):
            sprite.fly(slot_spot(index, count), travel)

    def hand_out(self, seats: Sequence[int], every: float) -> Script:
        """Send cards from the row to these seats. Each count ticks as its card lands."""
        shown = self._shown
        shown.links, flight = {}, self._cues.beat(FLIGHT, 0.25)
        take_offs = [(index * every, False, seat) for index, seat in enumerate(seats)]
        landings = [(when + flight, True, seat) for when, _, seat in take_offs]
        clock = 0.0
        for when, lands, seat in sorted(take_offs + landings):
            yield when - clock
            clock = when
            if lands:
                shown.flying.pop(0)
                shown.piles[seat - 1] += 1
                shown.bumps[seat] = self._tween(0.22)
                self._cues.sound("land", seat)
            else:
                shown.flying.append(shown.row.pop(0))
                shown.flying[-1].fly(self._pile_spot(seat), self._tween(flight, ease_in_out))
        self._hold_next_card()

    def return_row(self, quickly: bool) -> Script:
        """Send what is left of the row back to the bank, and shuffle it."""
        shown = self._shown
        shown.flying, shown.row, shown.links = shown.row, [], {}
        flight = self._cues.beat(RETURN, 0.15)
        for sprite in shown.flying:
            sprite.fly(bank_spot, self._tween(flight, ease_in_out))
        yield flight
        shown.bank += len(shown.flying)
        shown.flying = []
        self._hold_next_card()
        if shown.bank == 1:  # nothing to shuffle
            return
        shown.shuffle = self._tween(0.5)
        self._cues.sound("shuffle")
        yield self._cues.beat(0.1 if quickly else 0.3, 0)

    def _lay_face_up(self, card: Card, spot: Locator) -> Script:
        """Open a card out in its place. Dark backs that fly in this often would flash."""
        shown, cues = self._shown, self._cues
        yield from self._wait_for_the_disk()
        sprite = self._take(card, spot)
        sprite.source, sprite.flip = spot, self._tween(FLIP, delay=-FLIP / 2)
        shown.revealed += 1
        cues.sound(FLIPS[min(len(shown.row), len(FLIPS)) - 1])
        yield cues.beat(SLIDE + FLIP, 0.22)

    def _keep_cards_apart(self) -> Script:
        """Hold a card back if it is too close behind the last. Its press is not lost."""
        cues = self._cues
        while cues.limits_flashes and not cues.silent and cues.real_time < self._next_card_at:
            yield POLL
        self._hold_next_card()

    def _hold_next_card(self) -> None:
        if not self._cues.silent:
            self._next_card_at = self._cues.real_time + BETWEEN_CARDS

    def _wait_for_the_disk(self) -> Script:
        """Quitting in mid-flip must not undo an Ace."""
        while not (self._cues.silent or self._is_kept()):
            yield POLL

    def _pile_spot(self, seat: int) -> Locator:
        piles = self._shown.piles
        return lambda layout: layout.on_pile(seat, piles[seat - 1], max(piles))

    def _take(self, card: Card, spot: Locator) -> Sprite:
        suit = None if card.is_joker else card.suits[0]
        sprite = Sprite(card, spot, suit=suit, travel=self._tween(SLIDE, ease_out), flip=NEVER)
        self._shown.row.append(sprite)
        self._shown.bank -= 1
        self._cues.sound("slide")
        return sprite
