"""Reads the table: advice, the choices and their buttons, and the standings with the odds.

The cards are announced by the choreography, as they turn over. All that is here comes from what
has been shown, so none of it can give a card away.
"""

from collections.abc import Sequence

from game.play.devices import is_phone
from game.play.party.votes import VOTE_SECONDS
from game.play.seats import Member
from game.rules import Phase, Verb
from game.text import spoken

from ..input.intents import Action
from ..kit.text.aloud import in_speech
from ..kit.text.words import labelled, say, shown_name
from ..stage.reading import Reading
from .modes.mode import Mode
from .prompts import QUESTIONS

COUNTDOWN = "kiosk.your_turn"  # a caption that changes every second


def read_table(mode: Mode) -> Reading:
    question, focus = _choices(mode)
    # A line is spoken only when it is new, so the game and its teams are introduced once.
    text = in_speech(mode.board.heading) if mode.board.heading else []
    text += _teams(mode) + _caption(mode) + mode.news() + question + _tally(mode)
    # The hint is always there, so it is mentioned only with the standings.
    text += _shortcuts(mode, but="hint")
    return Reading(text, focus, mode.board.shown.position if focus else None)


def table_status(mode: Mode, with_piles: bool) -> list[str]:
    """Return the standings, the odds, and everything that may be pressed."""
    board, state = mode.board, mode.board.shown.state
    lines = in_speech(board.heading) if board.heading else []
    if with_piles:
        lines += in_speech(*spoken.standings(state, board.names))
    lines += in_speech(*spoken.stakes(state, board.shows_odds))
    if state.phase not in (Phase.OPENING, Phase.OVER):
        lines.append(say("speech.event.turn", name=board.names[state.player - 1]))
    question, focus = _choices(mode, in_full=True)
    lines += _caption(mode) + question + focus + _shortcuts(mode)
    if board.match.has_teams:
        lines += mode.news() + _tally(mode) + _teams(mode)
    if mode.takes_guesses:
        lines.append(say("speech.status.guess"))
    if key := board.key_label(None, Action.PAUSE):
        lines.append(say("speech.status.pause", key=key))
    return lines


def _caption(mode: Mode) -> list[str]:
    """Captions that only explain an event are left out, as the event has been announced."""
    caption, board = mode.caption(), mode.board
    if caption is None:
        return []
    if board.shown.state.phase is Phase.OPENING:
        return [say("speech.event.who_starts")]
    if not (caption.is_advice or mode.is_paused):
        return []
    return in_speech(*(each for each in caption.sentences if each.key != COUNTDOWN))


def _choices(mode: Mode, in_full: bool = False) -> tuple[list[str], list[str]]:
    """Return the question, and then the moves with their buttons or the selected answer.

    Unless it is wanted `in_full`, a team hears its keys only as its turn begins.
    """
    if not mode.choices:
        return [], []
    board, state = mode.board, mode.board.shown.state
    question = in_speech(*spoken.question(state, board.names))
    members = board.match.seats[state.player - 1].members
    if not members:
        keys = _keys(mode, board.device_of(state.player))
    elif in_full or state.phase is not Phase.TURN or not state.row:
        keys = []
        for device in dict.fromkeys(each.device for each in members):
            if own := _keys(mode, device):
                holders = [each for each in members if each.device == device]
                keys.append(labelled(_names(holders), " ".join(own)))
    else:
        keys = [say("speech.ask.vote")]
    if state.phase in QUESTIONS:
        answer = spoken.answer(mode.prompts.selected, state, board.names, board.shows_odds)
        return question + keys, in_speech(answer)
    # Before a DEATH or the final card, the turn's start has said the rest.
    return [], question + keys if state.phase is Phase.TURN else keys


def _keys(mode: Mode, device: str | None) -> list[str]:
    draw, last = (mode.board.key_label(device, action) for action in (Action.DRAW, Action.LAST))
    if not draw:  # a phone or a touch screen has no keys to name
        return []
    if mode.board.shown.state.phase in QUESTIONS:
        return [say("speech.ask.answers", n=len(mode.choices), key=draw)]
    verbs = (move.verb for move in mode.choices)
    return [say(f"speech.ask.{verb}", key=last if verb is Verb.LAST else draw) for verb in verbs]


def _teams(mode: Mode) -> list[str]:
    seats = zip(mode.board.names, mode.board.match.seats, strict=True)
    teams = [labelled(name, _names(seat.members)) for name, seat in seats if seat.members]
    return [*teams, say("speech.ask.voting", seconds=VOTE_SECONDS)] if teams else []


def _tally(mode: Mode) -> list[str]:
    """Return how many have voted, while the team is still waiting for more."""
    present = [each for each in mode.votes().ballots if not each.is_absent]
    cast = [each for each in present if each.is_cast]
    if not (mode.choices and cast):
        return []
    return [say("speech.ask.tally", votes=len(cast), of=len(present))]


def _names(people: Sequence[Member]) -> str:
    return ", ".join(shown_name(each.name) for each in people)


def _shortcuts(mode: Mode, but: str = "") -> list[str]:
    """Name one device's keys, so that the line is not said anew as people take turns to press."""
    board, lines = mode.board, []
    seats = [board.match.seats[number - 1] for number in board.people if board.live]
    devices = [each.device for seat in seats for each in seat.people]
    steady = next((each for each in devices if not is_phone(each or "")), None)
    for button in mode.shortcuts():
        device = board.device_of(board.shown.state.player) if button.key == "hint" else steady
        key = board.key_label(device, button.hotkey or Action.DRAW)
        if key and button.key != but:
            lines.append(say("speech.ask.shortcut", label=button.label, key=key))
    return lines
