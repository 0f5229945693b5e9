"""The score at one table, kept move by move from the engine's events."""

from collections.abc import Iterable
from enum import StrEnum

from ...play.record import Step
from ...rules import ACE, Card, Influence, Move, Phase, Suit, apply, events, new_game
from .charms import MEASURES, Charm, Row, Tally, score, tally
from .tables import Table

PLAYER = 1  # the seat, which also starts


class Ending(StrEnum):
    """How a table ended. The last two cost a life."""

    REACHED = "reached"
    BUSTED = "busted"
    BANK_EMPTY = "bank_empty"


class Sheet:
    """What a table has scored so far. Get one from `Run.sheet`, and `take` each move as it is seen.

    Once there is an `ending`, play stops, although the game's own rules might go on.
    """

    def __init__(self, table: Table, charms: tuple[Charm, ...], lost_lives: int) -> None:
        self.table = table
        self.charms = charms  # as far as they have grown
        self.state = new_game(2, table.twist.rules, PLAYER)
        self.moves = 0  # how many have been taken, up to the ending
        self.score = 0
        self.tallies: list[Tally] = []
        self.ending: Ending | None = None
        self._lost_lives = lost_lives
        self._turn: events.InfluenceHappened | None = None  # what ended the player's turn
        self._streak = self._longest_streak = self._gifts = 0

    @property
    def needed(self) -> int:
        """How many points are missing."""
        return max(0, self.table.target - self.score)

    @property
    def firing_order(self) -> tuple[Charm, ...]:
        """The charms and the twist's penalty, as `score` wants them."""
        charms, penalty = sorted(self.charms, key=lambda c: c.multiplies), self.table.twist.penalty
        return (*charms, penalty) if penalty else tuple(charms)

    def replay(self, moves: Iterable[Move]) -> None:
        """Take these moves, which name their cards."""
        for move in moves:
            if self.ending:
                return
            after, happened = apply(self.state, move)
            self.take(Step(self.state, move, happened, after))

    def take(self, step: Step) -> Tally | None:
        """Take the next move, and return the tally of the row that it scored, if any."""
        if self.ending:
            return None
        self.state, self.moves = step.after, self.moves + 1
        cards = (*step.before.row, step.move.card) if step.move.card else step.before.row
        scored = None
        for event in step.events:
            match event:
                case events.InfluenceHappened(seat=seat) if seat == PLAYER:
                    self._turn = event
                case events.Earned(seat=seat) if seat == PLAYER or self._turn:
                    scored = self._score(cards, given=seat != PLAYER)
                case events.Shared(seats=seats) if PLAYER in seats:
                    scored = self._score(cards[: len(seats)], given=False)
                case events.TurnStarted() if self._turn:
                    self._streak = self._streak + 1 if scored else 0
                    self._longest_streak = max(self._longest_streak, self._streak)
                    self._turn = None
        if not self.needed:
            self.ending = Ending.REACHED
        elif PLAYER in self.state.out:
            self.ending = Ending.BUSTED
        elif self.state.phase is Phase.OVER:
            self.ending = Ending.BANK_EMPTY
        return scored

    def row(self, cards: tuple[Card, ...], influence: Influence, called: bool) -> Row:
        """Return the row as it would be if the player's turn ended with these cards."""
        given = influence is Influence.GIFT and not self.state.out
        bank = self.state.unearned - len(cards)
        earlier = len(self.tallies)
        return Row(cards, influence, called, given, earlier, self._streak, bank, self._lost_lives)

    def prospects(self, called: bool = True) -> dict[Suit, int]:
        """Return the least that each suit would score if it ended the player's turn now.

        It is for a SUMMON that succeeds. A suit that cannot come is left out, and so are all four
        unless the player is choosing whether to call, or what a joker is.
        """
        state, charms = self.state, self.firing_order
        if self.ending or state.player != PLAYER or state.phase not in (Phase.TURN, Phase.JOKER):
            return {}
        bank = [card for card in dict.fromkeys(state.bank) if card != ACE]
        least = {}
        for suit in Suit:
            influence = state.rules.influences.of(suit)
            rows = [(*state.row, card) for card in bank if suit in card.suits]
            if state.phase is Phase.JOKER:
                rows, called = [state.row] if suit in state.row[-1].suits else [], state.declared
            if influence is Influence.SUMMON:
                rows = [(*row, card) for row in rows for card in bank]
            if rows:
                least[suit] = min(score(self.row(row, influence, called), charms) for row in rows)
        return least

    def bests(self) -> dict[str, int]:
        rows = [one.row for one in self.tallies]
        bests = {
            kind: max((len(row.cards) for row in rows if MEASURES[kind](row)), default=0)
            for kind in ("summon", "death", "armed")
        }
        return bests | {
            "row": max((len(row.cards) for row in rows), default=0),
            "points": max((one.total for one in self.tallies), default=0),
            "given": self._gifts,
            "streak": self._longest_streak,
        }

    def _score(self, cards: tuple[Card, ...], given: bool) -> Tally | None:
        turn = self._turn
        row = Row(
            cards,
            influence=turn.influence if turn else None,
            called=bool(turn and turn.declared),
            given=given,
            earlier=len(self.tallies),
            streak=self._streak,
            bank=len(self.state.bank),
            lost_lives=self._lost_lives,
        )
        self._gifts += given
        scored = tally(row, self.charms, self.table.twist.penalty)
        if scored:
            self.tallies.append(scored)
            self.score += scored.total
            self.charms = tuple(
                charm if charm.effect(row) is None else charm.grown() for charm in self.charms
            )
        return scored
