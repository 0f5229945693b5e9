"""The tables that a run offers: their rivals, twists, targets and rewards."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from ...play.dealer import derive
from ...play.house_rules import read_rules
from ...play.record import Record
from ...play.seats import DEMON, Seat
from ...reading.node import Node
from ...reading.reader import read_document
from ...rules import Rules
from ...text.message import Message
from ..tour.tables import THEMES, Rival, seats_with
from .charms import SHIPPED, Charm, read_effect

TARGETS = (12, 45, 160, 180, 260, 700, 520, 660, 1750)
TABLES = len(TARGETS)
DEPTHS = 5  # each keeps the hardships of those above it
HIGHER_TARGETS, NO_HEALING, HARDER_BOSSES, FEWER_LIVES = 2, 3, 4, 5  # the depth where each begins
BOSS_DECKS = 2  # the Ace is rarer, so a boss can ask for more and the duel is longer
OCCASION = "descent"
_RIVALS = (
    (Rival("bolt", "steady"), Rival("mouse", "mouse"), Rival("cat", "steady")),
    (Rival("fish", "mouse"), Rival("anchor", "steady"), Rival("ghost", "viper")),
    (Rival("flame", "bull"), Rival("cactus", "steady"), Rival("planet", "viper")),
)
_BOSSES = (
    Rival("bull", "bull", wears="top_hat"),
    Rival("viper", "viper", wears="pirate_hat"),
    Rival(DEMON, "viper"),
)


class Twist(NamedTuple):
    """What is different at a table: its house rules or, at a boss's, a penalty on the score."""

    name: str
    rules: Rules
    penalty: Charm | None = None

    @property
    def title(self) -> Message:
        return Message(f"charms.title.{self.name}")

    @property
    def sentence(self) -> Message:
        return self.penalty.sentence if self.penalty else Message(f"charms.does.{self.name}")


class Reward(StrEnum):
    """What reaching a table's target gives. A lost table still gives one charm."""

    CHARM = "charm"
    TWO_CHARMS = "two_charms"  # two picks, one after the other
    LIFE = "life"  # a charm, and a lost life back
    VICTORY = "victory"  # the demon's table

    @property
    def sentence(self) -> Message:
        return Message(f"charms.reward.{self}")


class Table(NamedTuple):
    """One duel."""

    number: int  # from 1 to TABLES
    rival: Rival
    twist: Twist
    target: int
    reward: Reward

    @property
    def theme(self) -> str:
        """One of the three themes, each of which has three tables."""
        return THEMES[(self.number - 1) // 3]

    @property
    def is_boss(self) -> bool:
        """Whether it is the last table of its theme."""
        return self.number % 3 == 0

    def seats(self, player: Seat) -> list[Seat]:
        return seats_with(player, [self.rival])


def is_descent(record: Record) -> bool:
    """Whether this game is a table of the Descent, which counts for nothing outside its run."""
    return (record.occasion or "").partition(" ")[0] == OCCASION


def first_table(seed: int, depth: int) -> Table:
    """Return the table at which a run starts. It has no twist."""
    rival = _RIVALS[0][derive("rival", seed) % len(_RIVALS[0])]
    plain = twists()["plain"]
    return Table(1, rival, plain, _target(1, depth, plain, 1), Reward.CHARM)


def two_tables(seed: int, depth: int, number: int, is_hurt: bool) -> tuple[Table, Table]:
    """Return a plain way on, and one with a higher target and a better reward."""
    theme, is_boss = (number - 1) // 3, number % 3 == 0
    fitting = [name for name, twist in twists().items() if bool(twist.penalty) == is_boss]
    one, other = (twists()[name] for name in shuffled(fitting, "twist", seed, number)[:2])
    first = derive("rival", seed, number)
    rivals = [_RIVALS[theme][(first + step) % len(_RIVALS[theme])] for step in (0, 1)]
    if is_boss:
        rivals = [_BOSSES[theme]] * 2
    target = _target(number, depth, one, 1)
    if number == TABLES:
        demon = Table(number, rivals[0], one, target, Reward.VICTORY)
        return demon, demon._replace(twist=other)
    heals = is_hurt and depth < NO_HEALING and derive("reward", seed, number) % 2
    reward, price = (Reward.LIFE, 2) if heals else (Reward.TWO_CHARMS, 1.5)
    return (
        Table(number, rivals[0], one, target, Reward.CHARM),
        Table(number, rivals[1], other, _target(number, depth, other, price), reward),
    )


def shuffled(names: Iterable[str], *seed: object) -> list[str]:
    """Return the names in the seed's order. One name more leaves the others in the same order."""
    return sorted(names, key=lambda name: derive(*seed, name))


@cache
def twists() -> dict[str, Twist]:
    kinds = "tables", "bosses"
    root = read_document(SHIPPED / "twists.yaml").fields(("format", *kinds), required=kinds)
    plain = [Twist(name, read_rules(node)) for name, node in root["tables"].pairs()]
    bosses = [_read_boss(name, node) for name, node in root["bosses"].pairs()]
    return {twist.name: twist for twist in plain + bosses}


def _read_boss(name: str, node: Node) -> Twist:
    fields = node.fields(("icon", "times", "when", "each"))
    return Twist(name, Rules(decks=BOSS_DECKS), read_effect(name, node, fields))


def _target(number: int, depth: int, twist: Twist, price: float) -> int:
    target = TARGETS[number - 1] * price
    if twist.rules.decks and not twist.penalty:  # a bigger bank is safer
        target *= 1.75
    if depth >= HIGHER_TARGETS:
        target *= 1.25
    if depth >= HARDER_BOSSES and number % 3 == 0:
        target *= 1.5
    return round(target) if target < 50 else 5 * round(target / 5)
