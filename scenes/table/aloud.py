"""Reads the table: advice, the choices and their buttons, and the standings with the odds.

The cards are announced by the choreography, as they turn over. All that is here comes from what
has been shown, so none of it can give a card away.
"""

from game.rules import Phase, Verb
from game.text import spoken

from ..input.intents import Action
from ..kit.text.aloud import in_speech
from ..kit.text.words import say
from ..stage.reading import Reading
from .modes.mode import Mode
from .prompts import QUESTIONS

COUNTDOWN = "kiosk.your_turn"  # a caption that changes every second


def read_table(mode: Mode) -> Reading:
    """Return what the table is telling the players, and what they may press."""
    question, focus = _choices(mode)
    text = _caption(mode) + mode.news() + question
    # The hint is always there, so it is mentioned only with the standings.
    shortcuts = _shortcuts(mode, but="hint")
    if focus or mode.is_recording:
        return Reading(text + shortcuts, focus, mode.board.shown.position if focus else None)
    return Reading(text, shortcuts)


def table_status(mode: Mode, with_piles: bool) -> list[str]:
    """Return the standings, the odds, and everything that may be pressed."""
    board, state, notes = mode.board, mode.board.shown.state, mode.board.match.notes
    lines = [say("table.round", n=notes.round, of=notes.rounds)] if notes.rounds > 1 else []
    if with_piles:
        lines += in_speech(*spoken.standings(state, board.names))
    lines += in_speech(*spoken.stakes(state, board.shows_odds))
    if state.phase not in (Phase.OPENING, Phase.OVER):
        lines.append(say("speech.event.turn", name=board.names[state.player - 1]))
    question, focus = _choices(mode)
    lines += _caption(mode) + question + focus + _shortcuts(mode)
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


def _choices(mode: Mode) -> tuple[list[str], list[str]]:
    """Return the question, and then the moves with their buttons or the selected answer."""
    if not mode.choices:
        return [], []
    board, state = mode.board, mode.board.shown.state
    device = board.device_of(state.player)
    draw, last = board.key_label(device, Action.DRAW), board.key_label(device, Action.LAST)
    question = in_speech(*spoken.question(state, board.names))
    if state.phase in QUESTIONS:
        if draw:  # a phone or a touch screen has no keys to name
            question.append(say("speech.ask.answers", n=len(mode.choices), key=draw))
        answer = spoken.answer(mode.prompts.selected, state, board.names, board.shows_odds)
        return question, in_speech(answer)
    moves = question if state.phase is Phase.TURN else []  # the turn's start has said the rest
    for move in mode.choices if draw else ():
        is_last = move.verb is Verb.LAST
        moves.append(say(f"speech.ask.{move.verb}", key=last if is_last else draw))
    return [], moves


def _shortcuts(mode: Mode, but: str = "") -> list[str]:
    lines = []
    for button in mode.shortcuts():
        key = mode.board.key_label(None, button.hotkey or Action.DRAW)
        if key and button.key != but:
            lines.append(say("speech.ask.shortcut", label=button.label, key=key))
    return lines
