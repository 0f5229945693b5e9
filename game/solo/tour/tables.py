"""One table of the Tour, and the file that describes it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from ...bots import BOTS
from ...play.house_rules import read_rules
from ...play.record import Record
from ...play.seats import DEMON, FACES, LOOKS, PEOPLE, Seat, free_look
from ...reading.node import Node
from ...reading.reader import read_document
from ...rules import MAX_PLAYERS, MIN_PLAYERS, Influence, Rules
from ...text.catalogue import IN_ENGLISH
from .goals import Goal, Measure

THEMES = ("neon", "reef", "ember")
CLOTHES = ("party_hat", "shades", "propeller", "moustache", "pirate_hat", "top_hat", "horns")
GOALS = 2  # at each table; the win makes the third star
# The words that a file may hold, and the most characters for which the map has room.
WORDS = {"title": 30, "twist": 140, "greeting": 100}
_LONGEST_NAME = 12
_DEMONS_LOOK = 6  # the red one
# Measures that only one influence can raise.
_NEEDS_INFLUENCE = {
    Measure.GIFTS: Influence.GIFT,
    Measure.DEATH: Influence.DEATH,
    Measure.SURVIVE: Influence.DEATH,
    Measure.SUMMONS: Influence.SUMMON,
}


class Rival(NamedTuple):
    face: str  # one of FACES
    bot: str  # the bot that makes its moves
    name: str | None = None  # None: the face's own name, from the catalogue
    wears: str | None = None  # one of CLOTHES


@dataclass(frozen=True, slots=True)
class TourTable:
    """All that makes one table. The settings have no say in any of it."""

    name: str  # the file's name without its ending; stars and saves are kept under it
    theme: str  # one of THEMES
    rules: Rules
    rivals: tuple[Rival, ...]  # in turn order after the player; the first one is the host
    goals: tuple[Goal, ...]
    words: dict[str, str] = field(default_factory=dict, hash=False)  # those that the file holds
    former_goals: dict[int, tuple[Goal, ...]] = field(default_factory=dict, hash=False)  # by seats

    def as_played(self, record: Record) -> "TourTable":
        """Return the table with a game's goals: the old ones, if it began before a rework."""
        goals = self.former_goals.get(len(record.players))
        return replace(self, goals=goals) if goals else self

    def seats(self, player: Seat) -> list[Seat]:
        return seats_with(player, self.rivals)


def seats_with(player: Seat, rivals: Sequence[Rival]) -> list[Seat]:
    """Return the player's seat and then the rivals'. Files keep names, so they are English."""
    own_looks = {face: look for look, face in enumerate(PEOPLE)} | {DEMON: _DEMONS_LOOK}
    looks = [own_looks.get(rival.face) for rival in rivals]
    spare = next((look for look in range(LOOKS) if look not in looks), 0)
    seats = [player]
    for rival, own_look in zip(rivals, looks, strict=True):
        look = free_look(seats, spare if own_look is None else own_look)
        name = rival.name or IN_ENGLISH.line(f"rival.{rival.face}.name")
        seats.append(Seat(name, look, rival.bot, face=rival.face, wears=rival.wears))
    return seats


def read_table(path: Path) -> TourTable:
    """Read a table's file. A mistake raises a `Refusal` that says where it is and how to fix it."""
    root = read_document(path, "give each table a file of its own")
    root.check_format()
    known = ("rivals", "goals", "theme", "rules", *WORDS, "formerly", "format")
    fields = root.fields(known, required=("rivals", "goals"))
    rules = read_rules(fields["rules"]) if "rules" in fields else Rules()
    rivals = tuple(map(_read_rival, fields["rivals"].items("[{face: cat, bot: bull}]")))
    if not 1 <= len(rivals) < MAX_PLAYERS:
        problem = f"there are {len(rivals)} rivals"
        raise fields["rivals"].refusal(f"{problem}; list 1 to {MAX_PLAYERS - 1}")
    return TourTable(
        name=path.stem,
        theme=fields["theme"].choice(THEMES) if "theme" in fields else THEMES[0],
        rules=rules,
        rivals=rivals,
        goals=_read_goals(fields["goals"], rules, len(rivals)),
        words={key: read_words(fields[key], most) for key, most in WORDS.items() if key in fields},
        former_goals=_read_former(fields["formerly"], rules) if "formerly" in fields else {},
    )


def _read_former(node: Node, rules: Rules) -> dict[int, tuple[Goal, ...]]:
    fields = node.fields(("seats", "goals"), required=("seats", "goals"))
    seats = fields["seats"].whole(MIN_PLAYERS, MAX_PLAYERS)
    return {seats: _read_goals(fields["goals"], rules, seats - 1)}


def _read_rival(node: Node) -> Rival:
    is_only_a_face = isinstance(node.content, str) and ":" not in node.content
    fields = {"face": node} if is_only_a_face else node.fields(Rival._fields, required=("face",))
    face = fields["face"].choice(FACES)
    return Rival(
        face,
        fields["bot"].choice(BOTS) if "bot" in fields else _usual_bot(face),
        read_words(fields["name"], _LONGEST_NAME) if "name" in fields else None,
        fields["wears"].choice(CLOTHES) if "wears" in fields else None,
    )


def _usual_bot(face: str) -> str:
    """A bot's face is played by that bot, the demon by the strongest, and the rest by steady."""
    if face == DEMON:
        return "shark"
    return face if face in BOTS else "steady"


def read_words(node: Node, most: int) -> str:
    """Read a text that has room for `most` characters."""
    text = " ".join(node.text().split())
    if not 1 <= len(text) <= most:
        raise node.wrong_value(f"write 1 to {most} characters")
    return text


def _read_goals(node: Node, rules: Rules, rivals: int) -> tuple[Goal, ...]:
    fields = node.fields(Measure)
    if len(fields) != GOALS:
        example = "{haul: 6, pile: 15}"
        raise node.refusal(f"a table has {GOALS} goals, not {len(fields)}; write as in {example}")
    return tuple(_read_goal(Measure(key), value, rules, rivals) for key, value in fields.items())


def _read_goal(measure: Measure, node: Node, rules: Rules, rivals: int) -> Goal:
    """Read a target, and refuse one that plainly cannot be reached at this table."""
    influence = _NEEDS_INFLUENCE.get(measure)
    if influence and influence not in rules.influences:
        problem = f"no suit is {influence.upper()} at this table"
        raise node.refusal(f"{problem}; choose another goal, or change the influences")
    bank = rules.full_bank(rivals + 1)
    jokers = sum(card.is_joker for card in bank.cards)
    if measure is Measure.JOKERS and not jokers:
        raise node.refusal("this table has no jokers; add 'jokers: true' under rules")
    limits = {Measure.OUTLAST: rivals, Measure.ABOVE: rivals, Measure.JOKERS: jokers}
    return Goal(measure, node.whole(1, limits.get(measure, len(bank))))
