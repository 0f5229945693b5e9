"""A review's figures, put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.advice import explain
from game.play import Record
from game.play.playback import Playback
from game.rules import ACE, Move
from game.solo.review import Decision, Review
from game.text.message import Message
from game.text.narration import with_name

from ...kit.cast import Mood
from ...kit.text.words import in_words, say

# A point is one percentage point of a player's chance to win.
LUCKY, VERY_LUCKY = 5, 30  # points that the cards added, or took away
SHARP, SOLID = 4, 12  # the most points that a player's choices may have cost, for each word
NOTABLE = 0.005  # a smaller difference between two moves is within the forecast's own error
MOODS = {
    "very_lucky": Mood.CHEERING,
    "lucky": Mood.HAPPY,
    "even": Mood.CALM,
    "unlucky": Mood.DOUBTING,
    "very_unlucky": Mood.SHOCKED,
}


class Rating(NamedTuple):
    """A player's luck or skill."""

    word: str
    sentence: str


class Bar(NamedTuple):
    """A chance to win, and what it is the chance of."""

    label: str
    chance: float
    percent: str


class Moment(NamedTuple):
    """A move that is worth seeing again. If the game had none of this kind, the text says so."""

    kind: str  # "turning_point", "best" or "worst"
    text: str
    number: int | None = None  # of the move, counted from 1
    bars: tuple[Bar, ...] = ()


def headline(review: Review) -> str:
    """Say how much of a finished game was decided by the cards."""
    if review.turning_point is None:
        return say("review.title")
    share = round(100 * review.luck_share)
    return say("review.shares", luck=share, choices=100 - share)


def fortune(luck: float) -> str:
    """Return which of the `MOODS` keys describes this much luck."""
    points = round(100 * luck)
    if abs(points) < LUCKY:
        return "even"
    word = "lucky" if points > 0 else "unlucky"
    return f"very_{word}" if abs(points) >= VERY_LUCKY else word


def luck_verdict(luck: float) -> Rating:
    """Say what the cards did for a player."""
    points = round(100 * luck)
    key = "added" if points > 0 else "took"
    sentence = say(f"review.luck.{key}", n=abs(points)) if points else say("review.luck.nothing")
    return Rating(say(f"review.luck.{fortune(luck)}"), sentence)


def skill_verdict(skill: float, choices: int) -> Rating:
    """Say how near a player came to the best moves."""
    points = round(-100 * skill)
    if not choices:
        return Rating(say("review.skill.idle"), say("review.skill.no_choices"))
    if not points:
        return Rating(say("review.skill.flawless"), say("review.skill.nothing"))
    if points <= SHARP:
        word = "sharp"
    elif points <= SOLID:
        word = "solid"
    else:
        word = "daring"
    return Rating(say(f"review.skill.{word}"), say("review.skill.missed", n=points))


def turning_point(review: Review, record: Record, names: Sequence[str]) -> Moment:
    """Say what happened at the turning point, and what it did to the winner's chance."""
    number = review.turning_point
    step = Playback(record).seek(number) if number else None
    if number is None or step is None:
        return Moment("turning_point", say("review.turning_point.unfinished"))
    name, card = names[step.before.player - 1], step.move.card
    if card is None:
        text = say("review.turning_point.choice", name=name)
    elif card == ACE:
        text = say("review.turning_point.ace", name=name)
    elif card.is_joker:
        text = say("review.turning_point.joker", name=name)
    else:
        text = in_words(Message("review.turning_point.card", name=name, card=card))
    before, after, result = review.chances[number - 1], review.chances[number], review.chances[-1]
    winners = [index for index, share in enumerate(result) if share]
    winner = max(winners, key=lambda index: abs(after[index] - before[index]))
    labels = [say(f"review.turning_point.{key}", name=names[winner]) for key in ("before", "after")]
    return Moment("turning_point", text, number, _bars(labels, before[winner], after[winner]))


def decision_moment(kind: str, decision: Decision | None, names: Sequence[str]) -> Moment:
    """Set a player's "best" or "worst" decision beside the other move, with the reason."""
    if decision is None or abs(decision.gain) < NOTABLE:
        return Moment(kind, say(f"review.{kind}.none"))
    was_right = decision.gain > 0
    reason, figures = explain(decision.state, decision.move if was_right else decision.other)
    labels = [
        say("review.played", move=_move_name(decision.move, names)),
        say(
            "review.instead" if was_right else "review.better",
            move=_move_name(decision.other, names),
        ),
    ]
    text = in_words(Message(f"review.why.{reason}", **with_name(figures, names)))
    return Moment(kind, text, decision.number, _bars(labels, decision.worth, decision.other_worth))


def _move_name(move: Move, names: Sequence[str]) -> str:
    name = names[move.seat - 1] if move.seat else ""
    return in_words(Message(f"review.move.{move.verb}", suit=move.suit or "", name=name))


def _bars(labels: Sequence[str], first: float, second: float) -> tuple[Bar, ...]:
    """Return two chances as whole percentages, or with a decimal if that would hide the gap."""
    decimals = 1 if round(100 * first) == round(100 * second) else 0
    return tuple(
        Bar(label, chance, say("common.percent", n=f"{100 * chance:.{decimals}f}"))
        for label, chance in zip(labels, (first, second), strict=True)
    )
