"""Says why some words are not a move, and what to write in their place."""

from collections.abc import Sequence

from ...reading.wording import closest, printable
from ...rules.cards import CARD_FIX
from ...rules.moves import MOVE_FIX, Verb
from .names import Names
from .vocabulary import RANK_WORDS, SUITS, VERBS, VerbKind, card_at, verb_at
from .words import SEPARATORS, Unclear, Word, quoted, starts_line, text_at

_MOST_SHOWN = 6  # words of a phrase, in a message
_LIKENESS = 0.75  # from 0 to 1: how close a word must be, to be suggested
_WHAT_IS_MISSING = {
    VerbKind.DRAW: "must name the card that was drawn, as in draw 5D",
    VerbKind.GIVE: "must name who gets the gift, as in give 2",
    VerbKind.NAME: "must name a suit, as in name H",
    VerbKind.CALL: "must say what was called, as in last 5D or name H",
    VerbKind.PICK: "must say what was chosen, as in name H or give 2",
}


def misreading(
    words: Sequence[Word], start: int, stuck: int, action: VerbKind | None, names: Names
) -> Unclear:
    """Return the error for a move that begins at `start`, and makes no sense from `stuck` on."""
    text = text_at(words, stuck)
    if action in _WHAT_IS_MISSING and (text in SEPARATORS or starts_line(words, stuck)):
        why = f"{quoted(words[start:stuck])} {_WHAT_IS_MISSING[action]}"
        return Unclear(why, words[start].line)
    rest = _rest_of_phrase(words, stuck)
    is_label = action is None and text_at(words, stuck + len(rest)) == ":"
    if is_label or action is VerbKind.GIVE:
        name = rest if is_label else rest[:1]
        advice = names.advice(" ".join(word.written for word in name))
        why = f"{quoted(name)} is not one of the players: {advice}"
    elif action in (VerbKind.NAME, VerbKind.STOP):
        why = f"{quoted(rest[:1])} is not a suit: write S, H, D or C"
    elif text in ("joker", "🃏"):
        why = "'joker' could be either of the two: write red joker or black joker"
    elif text in SUITS:
        why = f"{quoted(rest[:1])} has no rank: {CARD_FIX}"
    elif text in RANK_WORDS and len(rest) == 1:
        why = f"{quoted(rest)} has no suit: {CARD_FIX}"
    elif action or text in RANK_WORDS or any(letter.isdigit() for letter in text):
        why = f"{quoted(rest if text in RANK_WORDS else rest[:1])} is not a card: {CARD_FIX}"
    elif meant := _likely_word(text, names):
        why = f"{quoted(rest[:1])} is not a move or a player: did you mean {meant}?"
    elif starts_line(words, stuck) and verb_at(words, stuck + 1):
        why = f"{quoted(rest[:1])} is not one of the players: {names.advice(text)}"
    else:
        why = f"{quoted(rest)} is not a move: {MOVE_FIX}, and put # before a remark"
    return Unclear(why, words[stuck].line)


def _likely_word(text: str, names: Names) -> str | None:
    usual = [*map(printable, names.players), *Verb]
    return closest(text, usual, _LIKENESS) or closest(text, VERBS, _LIKENESS)


def _rest_of_phrase(words: Sequence[Word], start: int) -> Sequence[Word]:
    end = start + 1
    while end < start + _MOST_SHOWN and text_at(words, end) not in (*SEPARATORS, ":"):
        if starts_line(words, end) or verb_at(words, end) or card_at(words, end):
            break
        end += 1
    return words[start:end]
