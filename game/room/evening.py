"""An evening: a few short games, in which people score by their place, and one champion."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random
from typing import NamedTuple

from ..play import Record, Seat
from ..play.seats import Member, name_key
from ..rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from ..rules import events as ev
from ..solo.daily import TWISTS
from ..storage.saves import notes_of
from .room import Room
from .seating import filled_with_bots, with_own_looks
from .teams import Pairs, deal, team_count, team_seats

# The points for first place, game by game. They rise, or a long evening would be decided early.
PRIZES = (120, 120, 120, 150, 180, 210, 270, 300, 360)
GUESSER_POINTS = 10
# Those of the daily deal that change the rules and leave the seats alone.
_TWISTS = {each.id: each.rules for each in TWISTS if each.seats == 4 and each.rules != Rules()}
_DEEDS = ("right_guess", "draw", "last", "first_vote", "outvoted", "cheer", "boo")

Deeds = Counter[tuple[str, str]]  # how often each name did each thing, such as "draw" or "cheer"


class Score(NamedTuple):
    """How one person did in one game. A team's members all have its figures."""

    name: str
    look: int
    seat: int
    place: int
    cards: int = 0
    haul: int = 0  # the most cards that they earned at once
    busted: bool = False


class Game(NamedTuple):
    """A finished game. Its bots take places, but have no scores."""

    match: str  # its id
    seats: int
    scores: tuple[Score, ...]
    twist: str = ""


class Standing(NamedTuple):
    """One line of the table of people."""

    name: str
    look: int
    place: int
    points: int
    gained: int  # in the latest game
    guessed_best: bool  # in the latest game


class Title(NamedTuple):
    """What somebody is remembered for, at the end."""

    id: str  # its key under `evening.title`
    figure: int  # their own, and never 0


@dataclass(frozen=True)
class Evening:
    """All that is kept of an evening. `Evening()` is none at all."""

    # What its matches' ids end with. There is a second if one began while the file was unreadable.
    tags: tuple[str, ...] = ()
    length: int = 0  # in games
    games: tuple[Game, ...] = ()
    deeds: Mapping[str, Deeds] = field(default_factory=dict)  # by match id
    twist: str = ""  # picked for the next game
    ended_early: bool = False
    crowned: bool = False  # the podium has been seen

    @property
    def is_over(self) -> bool:
        return self.ended_early or len(self.games) >= self.length

    @property
    def is_on(self) -> bool:
        """Whether there is anything to go on with: a game, or the podium."""
        return not self.is_over or (bool(self.games) and not self.crowned)

    @property
    def number(self) -> int:
        """Of the next game, counted from 1."""
        return len(self.games) + 1

    def prize(self, number: int) -> int:
        """Return the points for first place in a game."""
        return PRIZES[number - 1] * self._weight(number)

    def standings(self, newcomers: Sequence[Member] = ()) -> list[Standing]:
        """Return everyone, best first. Equals share a place, except that there is one champion."""
        people = {name_key(each.name): (each.name, each.look) for each in newcomers}
        earned = [self._points(number) for number in range(1, self.number)]
        for game in self.games:
            people |= {name_key(each.name): (each.name, each.look) for each in game.scores}
        totals = {key: sum(points[key] for points in earned) for key in people}
        guesses = self.deeds_of("right_guess")

        def rank(key: str) -> tuple[object, ...]:
            later_games = [points[key] for points in reversed(earned)]
            return totals[key], later_games, guesses[key], Random(f"{self.tags[:1]}{key}").random()

        gained = earned[-1] if earned else Counter()
        guessers = self._best_guessers(self.games[-1]) if self.games else set()
        table: list[Standing] = []
        for key in sorted(people, key=rank, reverse=True):
            place = 1 + sum(total > totals[key] for total in totals.values())
            if table and self.is_over:
                place = max(2, place)
            table.append(Standing(*people[key], place, totals[key], gained[key], key in guessers))
        return table

    def deeds_of(self, deed: str, games: Sequence[Game] | None = None) -> Counter[str]:
        """Return how often each person, by `name_key`, did this in the finished games."""
        counts = Counter[str]()
        for game in self.games if games is None else games:
            for (name, done), times in self.deeds.get(game.match, Counter()).items():
                if done == deed:
                    counts[name_key(name)] += times
        return counts

    def met(self) -> Pairs:
        """Return who has been in a team with whom."""
        pairs = (pair for game in self.games for pair in combinations(game.scores, 2))
        return Counter(frozenset((a.name, b.name)) for a, b in pairs if a.seat == b.seat)

    def twists(self, rules: Rules) -> list[str]:
        """Return the two twists on offer. Both change these rules, and fresh ones come first."""
        played = Counter(game.twist for game in self.games)
        twists = [twist for twist in _TWISTS if twisted(rules, twist) != rules]
        Random(f"{self.tags[:1]}{self.number}").shuffle(twists)
        return sorted(twists, key=lambda twist: played[twist])[:2]

    def with_game(self, game: Game) -> "Evening":
        """Count a game, unless it has been counted."""
        if self.is_over or any(each.match == game.match for each in self.games):
            return self
        return replace(self, games=(*self.games, game._replace(twist=self.twist)), twist="")

    def renamed(self, old: str, new: str) -> "Evening":
        """Let somebody keep their points under a new name, unless that has points of its own."""
        if any(name_key(each.name) == name_key(new) for each in self.standings()):
            return self

        def now(name: str) -> str:
            return new if name_key(name) == name_key(old) else name

        games = tuple(
            game._replace(scores=tuple(each._replace(name=now(each.name)) for each in game.scores))
            for game in self.games
        )
        deeds = {
            match: Counter({(now(name), deed): times for (name, deed), times in done.items()})
            for match, done in self.deeds.items()
        }
        return replace(self, games=games, deeds=deeds)

    def _weight(self, number: int) -> int:
        return 2 if number == self.length else 1

    def _points(self, number: int) -> Counter[str]:
        """Share a game's points out evenly, from its prize for the first to none for the last."""
        game, points = self.games[number - 1], Counter[str]()
        for score in game.scores:
            share = (game.seats - score.place) / (game.seats - 1)
            points[name_key(score.name)] = round(self.prize(number) * share)
        for key in self._best_guessers(game):
            points[key] += GUESSER_POINTS * self._weight(number)
        return points

    def _best_guessers(self, game: Game) -> set[str]:
        right = self.deeds_of("right_guess", [game])
        players = [name_key(score.name) for score in game.scores]
        most = max((right[key] for key in players), default=0)
        return {key for key in players if most and right[key] == most}


def twisted(rules: Rules, twist: str) -> Rules:
    """Return the house rules with a twist, or as they are for none."""
    changed, usual = _TWISTS.get(twist, Rules()), Rules()
    names = [n for n in Rules.__dataclass_fields__ if getattr(changed, n) != getattr(usual, n)]
    return replace(rules, **{name: getattr(changed, name) for name in names})


def game_of(record: Record) -> Game:
    notes, state, hauls = notes_of(record), record.state(), Counter[int]()
    for step in record.steps():
        for event in step.events:
            if isinstance(event, ev.Earned):
                hauls[event.seat] = max(hauls[event.seat], event.count)
    scores = tuple(
        Score(person.name, person.look, n, place, state.pile(n), hauls[n], n in state.out)
        for n, (seat, place) in enumerate(zip(notes.seats, state.places(), strict=True), 1)
        for person in seat.people
    )
    return Game(notes.id, len(notes.seats), scores)


def who_is_here(room: Room) -> list[Member]:
    """Return the people who would play a game that began now."""
    people = (each for each in room.in_view if not (each.bot or each.is_placeholder))
    return [each.member() for each in people if not room.is_away(each.device)]


def next_seats(evening: Evening, room: Room, teams: int | None) -> list[Seat]:
    """Seat whoever is here, in new teams if the setting `teams` asks for any, and their bots."""
    people = who_is_here(room)
    seats = [Seat(name, look, device=device) for name, look, device in people]
    if count := team_count(len(people), teams):
        seats = team_seats(deal(people, count, evening.met(), Random(evening.number)))
    seats += [each.seat() for each in room.players if each.bot]
    seats = with_own_looks(seats[:MAX_PLAYERS])
    return filled_with_bots(seats, max(MIN_PLAYERS, len(seats)))


def picker(evening: Evening, room: Room) -> Member | None:
    """Return who picks the twist: the last in the table, of those whose device is there."""
    here = {name_key(each.name): each for each in who_is_here(room) if room.is_present(each.device)}
    last_first = (name_key(each.name) for each in reversed(evening.standings()))
    return next((here[key] for key in last_first if key in here), None)


def titles(evening: Evening) -> dict[str, Title]:
    """Return a title for everyone who played, by name.

    Each gets what they stand out in most, and a title that is already given counts for far less.
    """
    figures = {deed: evening.deeds_of(deed) for deed in _DEEDS}
    figures |= {id_: Counter() for id_ in ("wins", "haul", "busts", "survived", "cards")}
    played = Counter[str]()
    for score in (score for game in evening.games for score in game.scores):
        key = name_key(score.name)
        played[key] += 1
        figures["wins"][key] += score.place == 1
        figures["haul"][key] = max(figures["haul"][key], score.haul)
        figures["busts" if score.busted else "survived"][key] += 1
        figures["cards"][key] += score.cards
    given, uses = dict[str, Title](), Counter[str]()

    def merit(claim: tuple[str, Title]) -> tuple[float, float]:
        id_, figure = claim[1]
        lead = figure * len(played) / figures[id_].total()
        return (figure / max(figures[id_].values())) ** 2 / 8 ** uses[id_], lead

    # Everyone has a claim, as in each game they either busted or survived.
    claims = [
        (each.name, Title(id_, by_name[name_key(each.name)]))
        for each in evening.standings()
        for id_, by_name in figures.items()
        if by_name[name_key(each.name)]
    ]
    while claims:
        name, title = max(claims, key=merit)
        given[name] = title
        uses[title.id] += 1
        claims = [claim for claim in claims if claim[0] != name]
    return given
