"""What a phone shows of a table, and what it may do there. It knows only what has been seen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from ..play import Seat, choices
from ..play.flow import Flow
from ..rules import Influences, Move, Phase, State, Suit
from ..text.message import Message, Name, Sentences
from ..text.narration import extra_deck, hint, prospect, situation, waiting_note
from .help import SUIT_ORDER, PhoneCard
from .messages import PhoneButton, PhoneSuit, View
from .news import News


class Sight(NamedTuple):
    """What the big screen shows at this moment, which may be in the middle of a move."""

    row: tuple[PhoneCard, ...]  # those that are face up
    armed: frozenset[Suit]
    state: State  # the last position that has been shown in full
    revealed: int  # how many moves have shown their card
    shows_odds: bool


class PhoneTable:
    """Makes the view of each seat that plays a round by phone."""

    def __init__(self, flow: Flow) -> None:
        self._flow, self._news = flow, News(flow.match.record)
        self._seats, self._names = flow.match.seats, names_of(flow.match.seats)
        # All that follows from the position alone is worked out once for it, and not in each frame.
        self._seen: State | None = None
        self._standings: dict[int, View] = {}  # by seat
        self._waiting_note: Message | None = None
        self._hint: tuple[Move, Sentences] | None = None
        self._asked: dict[str, int] = {}  # by device: where it last asked for the hint
        self._right_before: dict[str, int] = {}  # by name: the count before this turn's guess

    def view(self, number: int, device: str, sight: Sight, wants_hints: bool = False) -> View:
        """Return what a seat's phone shows during play."""
        flow, seen = self._flow, self._flow.seen
        seat = flow.match.seats[number - 1]
        if seen is not self._seen or flow.match.seats is not self._seats:
            self._seen, self._seats = seen, flow.match.seats
            self._names, self._standings, self._hint = names_of(self._seats), {}, None
            self._waiting_note = waiting_note(seen, self._names)
        if number not in self._standings:
            self._standings[number] = standing(seen, seat, number, self._title(number))
        self._news.follow(flow.match.record, sight.state, sight.revealed, self._names)
        view = replace(self._standings[number])
        view.news, view.cheers = self._news.of(number), self._cheers(number, device)
        view.row, view.suits = sight.row, _suits(seen.rules.influences, sight.armed)
        if seat.members:
            own = flow.teams.people_at(number, device)[0]
            view.facts = Message("phone.player", name=self._names[number - 1]), *view.facts
            view.name, view.look = own.name, own.look
        if wants_hints:
            self._ask_for_hint(device)
        if seen.phase in (Phase.OPENING, Phase.OVER):
            return view
        if seat.away and seat.device:
            come_back = partial(flow.match.reseat, number, device=seat.device, away=False)
            button = PhoneButton("back", Message("phone.back"), come_back, tone="go")
            return replace(view, title=Message("phone.away"), actions=(button,))
        if points := flow.guessing.scoreboard.scores[number].points:
            view.facts += (Message("phone.points", n=points),)
        if seen.player != number:
            view.note = self._waiting_note or extra_deck(flow.match)
            return self._with_guessing(view, number, device)
        return self._with_moves(replace(view, mood="keen"), device, sight.shows_odds)

    def _with_moves(self, view: View, device: str, shows_odds: bool) -> View:
        """Add the acting seat's choices, its countdown and its hint."""
        flow, advised = self._flow, None
        view.note = situation(flow.seen, self._names, shows_odds)
        if not flow.choices:
            return view
        if (left := flow.vote.seconds_left) is not None:
            view.countdown = ceil(left)
        elif (left := flow.seconds_left) is not None:
            left_in_words = Message("phone.seconds", n=ceil(left))
            view.facts, view.countdown = (*view.facts, left_in_words), ceil(left)
        if len(flow.choices) > 1:
            if self._asked.get(device) == flow.position:
                self._hint = self._hint or hint(flow.seen, self._names)
                advised, view.hint = self._hint
            press = partial(self._ask_for_hint, device)
            ask = PhoneButton(f"hint {flow.position}", Message("prompt.hint"), press)
            view.tools = (ask,)
            if len(flow.voters) > 1:
                view.title, view.question = Message("teams.vote"), self._tally()
        for move in flow.choices:
            view.moves += (self._button(device, move, shows_odds, move == advised),)
        return view

    def _ask_for_hint(self, device: str) -> None:
        self._asked[device] = self._flow.position

    def _tally(self) -> Sentences:
        flow, lines = self._flow, []
        for move, votes in Counter(flow.vote.moves.values()).most_common():
            lines += [self._words(move, shows_odds=False)[0], Message("teams.votes", n=votes)]
        return *lines, Message("teams.tie", name=Name(flow.voters[0].name))

    def _streak(self, number: int, name: str) -> int | None:
        """Return the run of right guesses that this turn has left, or None if it has no result."""
        guessing = self._flow.guessing
        if number not in guessing.results:
            if name in guessing.own_guesses:
                self._right_before[name] = guessing.right[name]
            else:
                self._right_before.pop(name, None)
            return None
        if not self._flow.match.seats[number - 1].members:
            return guessing.scoreboard.scores[number].streak
        before = self._right_before.get(name)  # a member may have differed from the team
        return None if before is None else guessing.right[name] - before

    def _with_guessing(self, view: View, number: int, device: str) -> View:
        """Add the two guesses, or else how the last one turned out."""
        guessing, notes = self._flow.guessing, self._flow.match.notes
        if (streak := self._streak(number, view.name)) is not None:
            if not streak:
                return replace(view, question=Message("phone.wrong"))
            mood = "cheering" if view.mood == "calm" else view.mood
            return replace(view, question=Message("phone.right", n=streak), mood=mood)
        if not guessing.may_guess(number):
            return view
        buttons = []
        for word, keeps in (("keep", True), ("lose", False)):
            key = f"{notes.id} {notes.round} {guessing.turn} {word}"
            press = partial(self._flow.guess, number, keeps, guessing.turn, device)
            chosen = self._flow.guess_of(number, device) == keeps
            buttons.append(
                PhoneButton(key, Message(f"phone.{word}"), press, tone=word, chosen=chosen)
            )
        question = Message("phone.question", name=self._names[self._flow.seen.player - 1])
        view.question, view.guesses = question, tuple(buttons)
        return view

    def _cheers(self, number: int, device: str) -> tuple[PhoneButton, PhoneButton]:
        call = partial(self._flow.cheer, number, device=device)
        cheer = PhoneButton("cheer", Message("phone.cheer"), call)
        return cheer, PhoneButton("boo", Message("phone.boo"), partial(call, boo=True))

    def _title(self, number: int) -> Message:
        seen = self._flow.seen
        if seen.phase is Phase.OPENING:
            return Message("phone.opening")
        if seen.phase is Phase.OVER:
            return Message("results.counting")
        if seen.player == number:
            return Message("phone.your_turn")
        return Message("phone.turn", name=self._names[seen.player - 1])

    def _button(self, device: str, move: Move, shows_odds: bool, is_advised: bool) -> PhoneButton:
        flow, notes = self._flow, self._flow.match.notes
        key = f"{notes.id} {notes.round} {flow.position} {move}"
        label, detail = self._words(move, shows_odds)
        tone = move.suit.name.lower() if move.suit else move.verb.value
        if is_advised:
            tone += " advised"
        own_vote = flow.vote.moves.get(flow.teams.people_at(flow.seen.player, device)[0].name)
        press = partial(flow.choose, flow.seen.player, move, flow.position, device)
        chosen = None if own_vote is None else own_vote == move
        return PhoneButton(key, label, press, detail, tone, chosen)

    def _words(self, move: Move, shows_odds: bool) -> tuple[Message, Message | Sentences]:
        """Return a move's name, and what it would do."""
        seen = self._flow.seen
        match choices.choice_of(seen, move):
            case choices.Draw(bank):
                risk, odds = Message("phone.draw_does"), Message("bank.odds", n=bank)
                return Message("phone.draw"), (risk, odds) if shows_odds else risk
            case choices.Declare():
                return Message("phone.last"), Message("phone.last_does")
            case choices.FaceDeath(cards):
                return Message("phone.death", n=cards), Message("phone.death_does")
            case choices.TakeFinalCard():
                return Message("phone.final"), Message("phone.final_does")
            case choices.Stop(effect):
                label = Message("phone.stop", suit=effect.suit, influence=effect.influence)
                return label, prospect(effect, seen)
            case choices.PlayOn(jokers):
                fixed = tuple(Message("line.fixed", suit=suit) for suit in jokers)
                return Message("phone.go_on"), fixed or Message("phone.go_on_does")
            case choices.Give(seat, cards, pile):
                does = Message("phone.give_does", pile=pile, n=pile + cards)
                return Message("phone.give", name=self._names[seat - 1]), does
            case choices.Summon(suit, hits, chance):
                does = Message("phone.name_does", n=hits)
                if shows_odds:
                    does = Message("phone.name_odds", n=chance)
                return Message("phone.name", suit=suit), does


def names_of(seats: Sequence[Seat]) -> list[Name]:
    """Return the seats' names for messages. Namesakes get their seat's number, as on the screen."""
    names = [seat.name for seat in seats]
    return [
        Name(f"{name} {number}" if names.count(name) > 1 else name)
        for number, name in enumerate(names, 1)
    ]


def members_of(team: Seat) -> tuple[Message, ...]:
    return tuple(Message("phone.player", name=Name(member.name)) for member in team.members)


def standing(state: State, seat: Seat, number: int, title: Message) -> View:
    """Return a view of a seat's character, pile and place, with nothing to press.

    The final place is left out, because the ceremony reveals that.
    """
    facts, is_out = [Message("phone.pile", n=state.pile(number))], number in state.out
    if is_out:
        facts.append(Message("phone.busted"))
    places = state.places()
    if state.phase is not Phase.OVER and max(places) > 1:  # nobody has a place while all are level
        facts.append(Message("phone.place", n=places[number - 1], of=len(places)))
    mood = "ghost" if is_out else "calm"
    return View(
        title, name=seat.name, look=seat.look, mood=mood, facts=tuple(facts), rules=state.rules
    )


@lru_cache(maxsize=16)
def _suits(influences: Influences, armed: frozenset[Suit]) -> tuple[PhoneSuit, ...]:
    return tuple(
        PhoneSuit(
            suit.symbol,
            Message(f"influence.{influences.of(suit)}"),
            Message("tile.armed_yes") if suit in armed else None,
        )
        for suit in SUIT_ORDER
    )
