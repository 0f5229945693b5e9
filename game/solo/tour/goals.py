"""The goals that earn stars without a win, and how far a game got towards each."""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from ...play.record import Step
from ...rules import ACE, Phase, State
from ...rules import events as ev
from ...rules.prospects import certain_winner

PLAYER = 1  # the player's seat at every table of the Tour
NERVE_BANK_SIZE = 12  # cards; `Measure.NERVE` counts the draws from a bank of this size or less


class Measure(StrEnum):
    """Something about the player's game that can be counted. More is always better."""

    ROW = "row"  # the longest row in an ordinary turn
    HAUL = "haul"  # the most cards earned at once, in their own turn
    PILE = "pile"  # the cards earned in all
    LEAD = "lead"  # the biggest lead over every rival's pile
    STREAK = "streak"  # the most turns running in which they earned cards
    CALLS = "calls"  # turns in which they declared THE LAST CARD and earned cards
    ARMED = "armed"  # turns that an armed suit ended, with nothing declared
    GIFTS = "gifts"  # cards that rivals gave them
    DEATH = "death"  # the longest DEATH that they dealt to a rival
    SURVIVE = "survive"  # DEATHs that they survived
    SUMMONS = "summons"  # SUMMONs in which they found their suit
    JOKERS = "jokers"  # jokers in their pile
    NERVE = "nerve"  # cards drawn safely from a thin bank
    OUTLAST = "outlast"  # rivals who busted while they were still in
    ABOVE = "above"  # rivals who are sure to rank below them at the end


class Goal(NamedTuple):
    """A star is earned when the measure reaches the target."""

    measure: Measure
    target: int


class GoalCounter:
    """Follows a game one move at a time. `reached` is how far the player is in every measure."""

    def __init__(self) -> None:
        self.reached = Counter[Measure]()
        self._streak = 0
        self._declared = False  # in the player's turn that is going on
        self._earned = False  # likewise

    def add(self, step: Step) -> None:
        if step.before.phase is Phase.OPENING:
            return
        for event in step.events:
            if step.before.player == PLAYER:
                self._own_event(event, step.before)
            else:
                self._rivals_event(event, step.before)
        dealt_death = step.after.phase is Phase.DEATH and step.after.player != PLAYER
        if step.before.player == PLAYER and dealt_death:
            self._keep_best(Measure.DEATH, step.after.to_draw)
        self._position(step.after)

    def _own_event(self, event: ev.Event, before: State) -> None:
        match event:
            case ev.Declared():
                self._declared = True
            case ev.Drawn(card=card, phase=phase) if card != ACE:
                if phase is Phase.TURN:
                    self._keep_best(Measure.ROW, len(before.row) + 1)
                if len(before.bank) <= NERVE_BANK_SIZE:
                    self.reached[Measure.NERVE] += 1
            case ev.InfluenceHappened(declared=False):
                self.reached[Measure.ARMED] += 1
            case ev.RunEnded(phase=Phase.DEATH):
                self.reached[Measure.SURVIVE] += 1
            case ev.RunEnded(phase=Phase.SUMMON, won=True):
                self.reached[Measure.SUMMONS] += 1
            case ev.Earned(seat, count) if seat == PLAYER:
                self._earned = True
                self._keep_best(Measure.HAUL, count)
            case ev.TurnStarted() | ev.GameEnded():
                self._end_turn()

    def _end_turn(self) -> None:
        self._streak = self._streak + 1 if self._earned else 0
        self._keep_best(Measure.STREAK, self._streak)
        if self._earned and self._declared:
            self.reached[Measure.CALLS] += 1
        self._declared = self._earned = False

    def _rivals_event(self, event: ev.Event, before: State) -> None:
        match event:
            case ev.Earned(seat, count) if seat == PLAYER:
                self.reached[Measure.GIFTS] += count
            case ev.AceStruck(busted=True) if PLAYER not in before.out:
                self.reached[Measure.OUTLAST] += 1

    def _position(self, state: State) -> None:
        pile, rivals = state.piles[PLAYER - 1], [seat for seat in state.seats if seat != PLAYER]
        self.reached[Measure.PILE] = len(pile)
        self.reached[Measure.JOKERS] = sum(card.is_joker for card in pile)
        self._keep_best(Measure.LEAD, len(pile) - max(map(state.pile, rivals)))
        if state.phase is Phase.OVER:
            below = [seat for seat in rivals if state.standing(seat) < state.standing(PLAYER)]
        elif certain_winner(state) == PLAYER:
            below = rivals
        else:  # those who can never catch up
            below = [seat for seat in rivals if seat in state.out and state.pile(seat) < len(pile)]
        self.reached[Measure.ABOVE] = len(below)

    def _keep_best(self, measure: Measure, value: int) -> None:
        self.reached[measure] = max(self.reached[measure], value)
