"""Charms: what one asks about a row, what it does to the score, and the YAML that says so."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ...disk.places import ASSETS
from ...reading.node import Node
from ...reading.reader import read_document
from ...reading.wording import normalise
from ...rules import Card, Influence
from ...text.message import Message
from ..tour.tables import read_words

SHIPPED = ASSETS / "descent"
FEATS = ("row", "points", "table", "summon", "death", "armed", "given", "streak", "depth")
MOST_POINTS = 999_999_999  # for one row, whatever a player's own charms multiply it by
MOST = 999  # of anything that a charm counts
_LONGEST_TITLE, _LONGEST_SENTENCE = 20, 90  # the characters for which a screen has room
_EFFECT = ("points", "times", "each", "when", "grows")
_RANGE = re.compile(r"([0-9]{1,3}) *(?:(\+|or more)|(?:-|–|to) *([0-9]{1,3}))?")
_YES_OR_NO = {"yes": "1+", "true": "1+", "no": "0", "false": "0"}
_PICTURES = ("card_", "logo_", "platform_", "icon")  # the art that is not a small glyph


class Row(NamedTuple):
    """The cards, and how the player came by them."""

    cards: tuple[Card, ...]
    influence: Influence | None = None  # what ended the player's own turn, if it was that
    called: bool = False  # that turn ended on THE LAST CARD
    given: bool = False  # the row went to the rival, as a GIFT
    earlier: int = 0  # how many rows have scored at this table
    streak: int = 0  # how many of the player's turns running have scored, before this one
    bank: int = 52  # how many cards are left
    lost_lives: int = 0

    @property
    def points(self) -> int:
        """What the cards score by themselves: 1 for the first, 2 for the second, and so on."""
        return len(self.cards) * (len(self.cards) + 1) // 2


Measure = Callable[[Row], int]


def _marked(marks: str) -> Measure:
    return lambda row: len([card for card in row.cards if card.mark in marks])


def _ranked(*ranks: str) -> Measure:
    return lambda row: len([card for card in row.cards if card.rank in ranks])


def _ended_by(influence: Influence) -> Measure:
    return lambda row: row.influence is influence


def _pairs(row: Row) -> int:
    ranks = [card.rank for card in row.cards]
    return sum(ranks.count(rank) // 2 for rank in set(ranks))


def _neighbours(row: Row) -> int:
    return len({one.mark for one, other in pairwise(row.cards) if one.mark == other.mark})


# By the word that a charm's file uses. Yes counts as 1, and no as 0. A joker has only a colour.
MEASURES: dict[str, Measure] = {
    "cards": lambda row: len(row.cards),
    "hearts": _marked("H"),
    "spades": _marked("S"),
    "diamonds": _marked("D"),
    "clubs": _marked("C"),
    "red": _marked("HDR"),
    "black": _marked("SCB"),
    "suits": lambda row: len({card.mark for card in row.cards if card.rank}),
    "neighbours": _neighbours,
    "faces": _ranked("J", "Q", "K"),
    "low": _ranked("2", "3", "4", "5"),
    "sevens": _ranked("7"),
    "pairs": _pairs,
    "called": lambda row: row.called,
    "armed": lambda row: row.influence is not None and not row.called,
    "life": _ended_by(Influence.LIFE),
    "death": _ended_by(Influence.DEATH),
    "summon": _ended_by(Influence.SUMMON),
    "given": lambda row: row.given,
    "received": lambda row: row.influence is None,
    "earlier": lambda row: row.earlier,
    "streak": lambda row: row.streak,
    "bank": lambda row: row.bank,
    "lost_lives": lambda row: row.lost_lives,
}


class Feat(NamedTuple):
    """Something to do in any run, which unlocks a charm."""

    kind: str  # one of FEATS
    n: int

    @property
    def sentence(self) -> Message:
        return Message(f"charms.feat.{self.kind}", count=self.n)


@dataclass(frozen=True, slots=True)
class Charm:
    """One charm, as far as it has grown. A boss's penalty is one too."""

    name: str
    icon: str  # a glyph in assets/art, without its ending
    amount: float  # what it adds or multiplies by, with all that it has grown
    multiplies: bool = False
    each: str | None = None  # it counts once for each of this measure
    when: tuple[tuple[str, int, int], ...] = ()  # measures, each with its least and its most
    grows: float = 0  # added to `amount` after each row for which it fires
    feat: Feat | None = None  # None: it is on offer from the first run
    words: tuple[str, ...] = ()  # the title and the sentence of a player's own

    @property
    def title(self) -> Message:
        if self.words:
            return Message("charms.own", text=self.words[0])
        return Message(f"charms.title.{self.name}")

    @property
    def sentence(self) -> Message:
        """What it does, with its present amount."""
        amount = f"{self.amount:g}"
        if self.words:
            return Message("charms.own", text=self.words[1].replace("{amount}", amount))
        if self.grows:
            return Message(f"charms.does.{self.name}", amount=amount, more=f"{self.grows:g}")
        return Message(f"charms.does.{self.name}", amount=amount)

    @property
    def scores_gifts(self) -> bool:
        """Whether a row that is given away scores when this charm fires."""
        return any(measure == "given" and least for measure, least, _ in self.when)

    def effect(self, row: Row) -> float | None:
        """Return what it adds to this row or multiplies it by, or None if it does not fire."""
        for measure, least, most in self.when:
            if not least <= MEASURES[measure](row) <= most:
                return None
        count = MEASURES[self.each](row) if self.each else 1
        if not count:
            return None
        if not self.multiplies:
            return self.amount * count
        return round(min(self.amount ** min(count, 30), MOST_POINTS), 2)

    def grown(self) -> "Charm":
        """Return the charm after it has fired."""
        return replace(self, amount=round(self.amount + self.grows, 2)) if self.grows else self


class Count(NamedTuple):
    """One step of a tally: a card counts up, or a charm fires."""

    source: Card | Charm  # a Charm may be the table's `twist.penalty`
    amount: float
    multiplies: bool
    total: int  # the row's score so far
    slot: int | None = None  # the card's place in the row, or the charm's in the hand, from 0


class Tally(NamedTuple):
    """How one row scored: its cards, the charms that add, those that multiply, then the twist."""

    row: Row
    counts: tuple[Count, ...]
    total: int


def tally(row: Row, charms: Sequence[Charm], penalty: Charm | None = None) -> Tally | None:
    """Score a row step by step. One that is given away has no tally, unless a charm says so."""
    if not _counts_for_player(row, charms):
        return None
    total, counts = 0, []
    for place, card in enumerate(row.cards):
        total += place + 1
        counts.append(Count(card, place + 1, False, total, place))
    in_order: list[tuple[int | None, Charm]] = list(enumerate(charms))
    in_order.sort(key=lambda held: held[1].multiplies)
    for slot, charm in [*in_order, (None, penalty)] if penalty else in_order:
        if (effect := charm.effect(row)) is not None:
            total = _after(total, charm, effect)
            counts.append(Count(charm, effect, charm.multiplies, total, slot))
    return Tally(row, tuple(counts), total)


def score(row: Row, charms: Sequence[Charm]) -> int:
    """Return a tally's total, more quickly. The charms must be in the order in which they fire."""
    if not _counts_for_player(row, charms):
        return 0
    total = row.points
    for charm in charms:
        if (effect := charm.effect(row)) is not None:
            total = _after(total, charm, effect)
    return total


def _counts_for_player(row: Row, charms: Sequence[Charm]) -> bool:
    return not row.given or any(one.scores_gifts and one.effect(row) is not None for one in charms)


def _after(total: int, charm: Charm, effect: float) -> int:
    exact = total * effect if charm.multiplies else total + effect
    return min(int(exact + 0.5), MOST_POINTS)


@cache
def shipped_charms() -> tuple[Charm, ...]:
    """Return the game's own charms, in the order of the collection."""
    charms = []
    for name, node in _listed(SHIPPED / "charms.yaml"):
        fields = node.fields(("icon", *_EFFECT, "feat"), required=("icon",))
        feats = fields["feat"].fields(FEATS) if "feat" in fields else {}
        feat = next((Feat(kind, n.whole(1, MOST_POINTS)) for kind, n in feats.items()), None)
        charms.append(replace(read_effect(name, node, fields), feat=feat))
    return tuple(charms)


def read_own_charms(path: Path) -> tuple[Charm, ...]:
    """Read a player's file. A mistake raises a `Refusal` that says where, and how to fix it."""
    charms = []
    for name, node in _listed(path):
        fields = node.fields(("icon", *_EFFECT, "title", "sentence"), required=("sentence",))
        title = fields.get("title", node._replace(content=name))
        words = read_words(title, _LONGEST_TITLE), read_words(fields["sentence"], _LONGEST_SENTENCE)
        charms.append(replace(read_effect(f"own {name}", node, fields), words=words))
    return tuple(charms)


def read_effect(name: str, node: Node, fields: dict[str, Node]) -> Charm:
    """Read what a charm does from the `fields` of its `node`."""
    multiplies = "times" in fields
    if multiplies == ("points" in fields):
        raise node.refusal("a charm either adds or multiplies; give it one of points and times")
    grows = 0.0
    if "grows" in fields:
        grows = fields["grows"].number(0, 10) if multiplies else fields["grows"].whole(0, MOST)
    when = fields["when"].fields(MEASURES) if "when" in fields else {}
    return Charm(
        name,
        icon=fields["icon"].choice(icons()) if "icon" in fields else "star",
        amount=fields["times"].number(0, 100) if multiplies else fields["points"].whole(0, MOST),
        multiplies=multiplies,
        each=fields["each"].choice(MEASURES) if "each" in fields else None,
        when=tuple((measure, *_read_range(value)) for measure, value in when.items()),
        grows=grows,
    )


@cache
def icons() -> list[str]:
    """Return the names of the glyphs that a charm may have."""
    names = sorted(path.stem for path in (ASSETS / "art").glob("*.svg"))
    return [name for name in names if not name.startswith(_PICTURES)]


def _listed(path: Path) -> list[tuple[str, Node]]:
    root = read_document(path)
    root.check_format()
    pairs = root.pairs("my_charm: {points: 5, sentence: Five more for each row.}")
    return [(name, node) for name, node in pairs if normalise(name) != "format"]


def _read_range(node: Node) -> tuple[int, int]:
    fix = "write yes, no, a number such as 3, a range such as 2-4, or 5+ for five or more"
    text = node.text(fix).strip().casefold()
    found = _RANGE.fullmatch(_YES_OR_NO.get(text, text))
    if not found:
        raise node.wrong_value(fix)
    least, most = int(found[1]), MOST if found[2] else int(found[3] or found[1])
    if least > most:
        raise node.wrong_value("write the smaller number first")
    return least, most
