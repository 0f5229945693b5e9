"""The tutorial's scripted deals. The learner is seat 1."""

from typing import NamedTuple

from game.rules import Rules


class Beat(NamedTuple):
    caption: str  # a key under `tutorial` in the catalogue, shown while the move is awaited
    move: str  # as in a record; ANY takes whatever the learner answers, and READ only waits for a press
    by_hand: bool = True


ANY, READ = "any", "read"


class Chapter(NamedTuple):
    rules: Rules
    deals: tuple[tuple[Beat, ...], ...]


def _dealt(caption: str, *moves: str) -> tuple[Beat, ...]:
    return tuple(Beat(caption, move, by_hand=False) for move in moves)


BASICS = Chapter(
    Rules(),
    (
        (
            Beat("draw", "draw 7C"),
            Beat("again", "draw 4D"),
            Beat("last", "last 9H"),
            *_dealt("life", "draw 2H", "last 5C"),
            Beat("gifted", "draw 3S"),
            Beat("pair", "draw 8S"),
            Beat("armed", "draw KS"),
            *_dealt("death", "draw 6C", "draw JD", "draw 4H"),
            Beat("call", "last 6D"),
            Beat("summon", "name H"),
            *_dealt("summon_run", "draw QH"),
            *_dealt("greedy", "draw 9C", "draw 10D", "draw AD"),
            Beat("ace", READ),
        ),
    ),
)

JOKERS = Chapter(
    Rules(jokers=True),
    (
        (
            *_dealt("joker_intro", "draw 3S", "draw 8S", "draw 5H"),
            Beat("joker_draw", "draw BJ"),
            Beat("joker_choice", ANY),
            Beat("joker_fixed", READ),
        ),
        (
            *_dealt("both_intro", "draw 3S", "draw 8S", "draw 4C", "draw 9C", "draw 5H"),
            Beat("both_draw", "draw BJ"),
            Beat("both_choice", ANY),
            Beat("both_done", READ),
        ),
        (
            *_dealt("past_intro", "draw 5S", "draw BJ", "draw 7H"),
            Beat("past_draw", "draw 9S"),
            Beat("past_choice", ANY),
            Beat("past_done", READ),
        ),
    ),
)

CHAPTERS = (BASICS, JOKERS)
