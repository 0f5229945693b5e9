"""What a finished game is remembered for: the course of the piles, and awards."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..rules import ACE, Phase
from ..rules import events as ev
from .record import Record


class Feat(StrEnum):
    LONGEST_ROW = "longest_row"  # cards face up at once
    NARROWEST_ESCAPE = "narrowest_escape"  # the bank's size at a draw that missed the Ace
    BIGGEST_HAUL = "biggest_haul"  # cards earned at once
    MOST_GENEROUS = "most_generous"  # cards given away


class Award(NamedTuple):
    feat: Feat
    seat: int
    value: int


@dataclass(frozen=True, slots=True)
class Story:
    piles: tuple[tuple[int, ...], ...]  # every seat's pile: at the start, then after each turn
    busts: dict[int, int]  # seat: the index in `piles` at which it went out
    longest_rows: dict[int, int]  # by seat
    awards: tuple[Award, ...]


def story_of(record: Record) -> Story:
    piles = [(0,) * len(record.players)]
    busts: dict[int, int] = {}
    rows, hauls, gifts = Counter[int](), Counter[int](), Counter[int]()
    escapes: dict[int, int] = {}
    for before, _, events, after in record.steps():
        if before.phase is Phase.OPENING:
            continue
        for event in events:
            match event:
                case ev.Drawn(seat, card):
                    rows[seat] = max(rows[seat], len(before.row) + 1)
                    if card != ACE:
                        escapes[seat] = min(escapes.get(seat, len(before.bank)), len(before.bank))
                case ev.Earned(seat, count):
                    hauls[seat] = max(hauls[seat], count)
                    gifts[before.player] += count * (seat != before.player)
                case ev.AceStruck(seat, busted=True):
                    busts[seat] = len(piles)
                case ev.TurnStarted() | ev.GameEnded():
                    piles.append(tuple(map(len, after.piles)))
    contests = (
        (Feat.LONGEST_ROW, rows, max),
        (Feat.NARROWEST_ESCAPE, escapes, min),
        (Feat.BIGGEST_HAUL, hauls, max),
        (Feat.MOST_GENEROUS, gifts, max),
    )
    awards = (
        Award(feat, *best(by.items(), key=lambda item: item[1]))
        for feat, by, best in contests
        if by
    )
    return Story(tuple(piles), busts, dict(rows), tuple(award for award in awards if award.value))
