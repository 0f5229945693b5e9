"""What the lobby asks a party. The big screen and the phones offer the same choices."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.phones.messages import PhoneButton
from game.play.match import ROUNDS
from game.room.duration import minutes
from game.room.evening import Evening
from game.room.lineup import Lineup
from game.room.teams import team_count
from game.rules import MIN_PLAYERS
from game.text.message import Message

from ..kit.context import Context
from ..kit.widgets.screen import stepped

EVENINGS = (0, 3, 5, 7)  # games; 0 is one match


class Choice(NamedTuple):
    """A button that says what is in force, and under that what else there is."""

    setting: str
    label: Message
    detail: Message
    press: Callable[[], None]


class Plan:
    """Teams or not, and one match or an evening. All else is among the house rules."""

    def __init__(self, context: Context, lineup: Lineup) -> None:
        self._context, self._lineup = context, lineup
        self._with_teams = context.settings.teams or None  # the setting, when they are wanted
        lineup.sides.setting = context.settings.teams
        if context.settings.evening and (begun := self._unfinished_evening()):
            lineup.sides.deal_again(begun.met())

    def choices(self) -> list[Choice]:
        people = sum(not player.bot for player in self._lineup.settled())
        return [*self._teams(people), self._evening(people)]

    def phone_buttons(self) -> list[PhoneButton]:
        """Each key holds the value in force, so that two people's taps do not undo each other."""
        settings = self._context.settings
        return [
            PhoneButton(f"{setting} {getattr(settings, setting)}", label, press, detail)
            for setting, label, detail, press in self.choices()
        ]

    def house_rules(self) -> list[PhoneButton]:
        """Return the rules that a party of phones may change."""
        settings, choose = self._context.settings, self._context.preferences.choose
        rounds, jokers = settings.rounds, settings.jokers
        label = Message("phone.jokers_on" if jokers else "phone.jokers_off")
        buttons = [PhoneButton(f"jokers {jokers}", label, partial(choose, jokers=not jokers))]
        if not settings.evening:  # each of its games is one round
            label, other = Message("phone.rounds", n=rounds), stepped(ROUNDS, rounds, 1)
            buttons.append(PhoneButton(f"rounds {rounds}", label, partial(choose, rounds=other)))
        return buttons

    def _teams(self, people: int) -> list[Choice]:
        """Offer the other way to play, if so many people have both."""
        teams = team_count(people, self._with_teams)
        if not teams or team_count(people, 0):
            return []
        together = {"teams": teams, "minutes": self._minutes(teams, people)}
        alone = {"minutes": self._minutes(0, people)}
        if self._context.settings.teams == 0:
            label = Message("lobby.teams.none", **alone)
            detail, other = Message("lobby.teams.or_some", **together), self._with_teams
        else:
            label = Message("lobby.teams.some", **together)
            detail, other = Message("lobby.teams.or_none", **alone), 0
        return [Choice("teams", label, detail, partial(self._choose_teams, other))]

    def _choose_teams(self, setting: int | None) -> None:
        self._context.preferences.choose(teams=setting)
        self._lineup.sides.setting = setting

    def _evening(self, people: int) -> Choice:
        settings = self._context.settings
        games, length = settings.evening, self._minutes(len(self._lineup.teams), people)
        label, detail = Message("lobby.match", minutes=length), Message("lobby.or_evening")
        if games:
            label = Message("lobby.evening", minutes=length)
            detail = Message("lobby.evening_games", games=games)
        lengths: tuple[int, ...] = EVENINGS
        if begun := self._unfinished_evening():  # its length can no longer change
            lengths = (0, games or begun.length)
            if games:
                detail = Message("evening.continue", n=begun.number, of=begun.length)
        other = partial(self._context.preferences.choose, evening=stepped(lengths, games, 1))
        return Choice("evening", label, detail, other)

    def _unfinished_evening(self) -> Evening | None:
        evening = self._context.evening.now
        return evening if evening.games and not evening.is_over else None

    def _minutes(self, teams: int, people: int) -> int:
        settings, bots = self._context.settings, sum(bool(p.bot) for p in self._lineup.players)
        seats = max(MIN_PLAYERS, (teams or people) + bots)
        games = settings.evening or settings.rounds
        if settings.evening and (begun := self._unfinished_evening()):
            games = begun.length - len(begun.games)
        return minutes(seats, teams, settings.rules_for(seats), games)
