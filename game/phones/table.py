"""What a phone shows of a table, and what it may do there. It knows only what has been seen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from ..play import Seat, choices
from ..play.flow import Flow
from ..rules import Move, Phase, State
from ..text.message import Message
from ..text.narration import prospect, situation
from .messages import PhoneButton, View


class PhoneTable:
    """Makes the view of each seat that plays by phone."""

    def __init__(self, flow: Flow, names: Sequence[str], shows_odds: bool) -> None:
        """`names` are the seats' names as the big screen has them."""
        self._flow, self._names, self._shows_odds = flow, names, shows_odds

    def view(self, number: int) -> View:
        """Return what a seat's phone shows during play."""
        flow, seen = self._flow, self._flow.seen
        seat = flow.match.seats[number - 1]
        view = standing(seen, seat, number, self._title(number))
        view = replace(view, cheers=self._cheers(number))
        if seen.phase in (Phase.OPENING, Phase.OVER):
            return view
        if seat.away and seat.device:
            come_back = partial(flow.match.reseat, number, device=seat.device, away=False)
            button = PhoneButton("back", Message("phone.back"), come_back, tone="go")
            return replace(view, title=Message("phone.away"), actions=(button,))
        if points := flow.guessing.scoreboard.scores[number].points:
            view = _with_fact(view, Message("phone.points", n=points))
        if seen.player != number:
            return self._with_guessing(view, number)
        moves = tuple(self._button(number, move) for move in flow.choices)
        note = situation(seen, self._names, self._shows_odds) if moves else None
        if (left := flow.seconds_left) is not None:
            view = _with_fact(view, Message("phone.seconds", n=ceil(left)))
        return replace(view, mood="keen", note=note, moves=moves)

    def _with_guessing(self, view: View, number: int) -> View:
        """Add the two guesses, or else how the last one turned out."""
        guessing, notes = self._flow.guessing, self._flow.match.notes
        if number in guessing.results:
            streak = guessing.scoreboard.scores[number].streak
            if not streak:
                return replace(view, question=Message("phone.wrong"))
            mood = "cheering" if view.mood == "calm" else view.mood
            return replace(view, question=Message("phone.right", n=streak), mood=mood)
        if not guessing.may_guess(number):
            return view
        buttons = []
        for word, keeps in (("keep", True), ("lose", False)):
            key = f"{notes.id} {notes.round} {guessing.turn} {word}"
            press = partial(self._flow.guess, number, keeps, guessing.turn)
            chosen = guessing.scoreboard.standing.get(number) == keeps
            buttons.append(
                PhoneButton(key, Message(f"phone.{word}"), press, tone=word, chosen=chosen)
            )
        question = Message("phone.question", name=self._names[self._flow.seen.player - 1])
        return replace(view, question=question, guesses=tuple(buttons))

    def _cheers(self, number: int) -> tuple[PhoneButton, PhoneButton]:
        cheer = PhoneButton("cheer", Message("phone.cheer"), partial(self._flow.cheer, number))
        boo = PhoneButton("boo", Message("phone.boo"), partial(self._flow.cheer, number, boo=True))
        return cheer, boo

    def _title(self, number: int) -> Message:
        seen = self._flow.seen
        if seen.phase is Phase.OPENING:
            return Message("phone.opening")
        if seen.phase is Phase.OVER:
            return Message("phone.over")
        if seen.player == number:
            return Message("phone.your_turn")
        return Message("phone.turn", name=self._names[seen.player - 1])

    def _button(self, number: int, move: Move) -> PhoneButton:
        flow, notes = self._flow, self._flow.match.notes
        key = f"{notes.id} {notes.round} {flow.position} {move}"
        label, detail = self._words(move)
        tone = move.suit.name.lower() if move.suit else move.verb.value
        return PhoneButton(
            key, label, partial(flow.choose, number, move, flow.position), detail, tone
        )

    def _words(self, move: Move) -> tuple[Message, Message]:
        """Return a move's name, and what it would do."""
        seen = self._flow.seen
        match choices.choice_of(seen, move):
            case choices.Draw(bank):
                key = "phone.draw_odds" if self._shows_odds else "phone.draw_does"
                return Message("phone.draw"), Message(key, n=bank)
            case choices.Declare():
                return Message("phone.last"), Message("phone.last_does")
            case choices.FaceDeath(cards):
                return Message("phone.death", n=cards), Message("phone.death_does")
            case choices.TakeFinalCard():
                return Message("phone.final"), Message("phone.final_does")
            case choices.Stop(effect):
                label = Message("phone.stop", suit=effect.suit, influence=effect.influence)
                return label, prospect(effect, seen)
            case choices.PlayOn():
                return Message("phone.go_on"), Message("phone.go_on_does")
            case choices.Give(seat, cards, pile):
                does = Message("phone.give_does", pile=pile, n=pile + cards)
                return Message("phone.give", name=self._names[seat - 1]), does
            case choices.Summon(suit, hits, chance):
                does = Message("phone.name_does", n=hits)
                if self._shows_odds:
                    does = Message("phone.name_odds", n=chance)
                return Message("phone.name", suit=suit), does


def standing(state: State, seat: Seat, number: int, title: Message) -> View:
    """Return a view of a seat's character, pile and place, with nothing to press.

    The final place is left out, because the ceremony reveals that.
    """
    facts, is_out = [Message("phone.pile", n=state.pile(number))], number in state.out
    if is_out:
        facts.append(Message("phone.busted"))
    if state.phase is not Phase.OVER:
        facts += _place(state, number)
    mood = "ghost" if is_out else "calm"
    return View(title, name=seat.name, look=seat.look, mood=mood, facts=tuple(facts))


def with_place(view: View, state: State, number: int) -> View:
    """Add a seat's place to its view."""
    return replace(view, facts=(*view.facts, *_place(state, number)))


def _place(state: State, number: int) -> list[Message]:
    """Nobody has a place while all are level."""
    places = state.places()
    if max(places) == 1:
        return []
    return [Message("phone.place", n=places[number - 1], of=len(places))]


def _with_fact(view: View, fact: Message) -> View:
    return replace(view, facts=(*view.facts, fact))
