"""How fast a kiosk's table runs, so that a visit takes about as long as the exhibitor wants.

It changes no card and no choice. A speed here is a multiple of the normal one.
"""

from ..rules import Phase
from .flow import Flow
from .timer import Timer

USUAL_VISIT = 90  # seconds; the time-outs shrink for a shorter visit
SHORTEST_TIMEOUT = 10  # seconds, unless the exhibitor asks for less
AROUND_THE_GAME = 33  # seconds that are kept for the seats, the results, initials and claim code
SECONDS_PER_CARD = 2.6  # what a card in the bank adds to a game at normal speed, on average
CLEAREST = 2.0  # the top speed at which everything is shown, with three flashes a second at most
QUICK = 5.0  # for the middle of a bot's turn, when that is not enough
FAR_BEHIND = 4.0  # if this speed is needed, so is all that goes on between the bots
WATCHING = 1 / 20  # the share of a visit for which busted visitors watch the bots play on


def visit_timer(idle_seconds: int, countdown_seconds: int, visit_seconds: int) -> Timer:
    """Return the timer after which a bot takes the seat of a visitor who has walked away."""
    shrunk = round(idle_seconds * visit_seconds / USUAL_VISIT)
    seconds = min(idle_seconds, max(shrunk, SHORTEST_TIMEOUT))
    countdown = max(1, round(countdown_seconds * seconds / idle_seconds))
    return Timer(seconds, countdown, hands_over=True)


class VisitPace:
    def __init__(self, flow: Flow, visit_seconds: int) -> None:
        self._flow = flow
        self._seconds_left = float(visit_seconds - AROUND_THE_GAME)
        self._watching_left = visit_seconds * WATCHING

    def update(self, seconds: float) -> None:
        """Let real time pass. Once no visitor has been in the game for a while, end it."""
        flow = self._flow
        self._seconds_left -= seconds
        if not flow.people:
            self._watching_left -= seconds
            if self._watching_left <= 0 and not flow.is_showing:
                flow.skip_to_end()

    @property
    def is_behind(self) -> bool:
        return self._needed_speed > 1

    @property
    def speed(self) -> float:
        needed = self._needed_speed
        if self._flow.is_bots_turn and needed > CLEAREST and self._is_in_mid_turn():
            return QUICK
        if self._flow.is_bots_turn and needed > FAR_BEHIND and not self._touches_a_visitor():
            return QUICK
        return max(1, min(needed, CLEAREST))

    @property
    def _needed_speed(self) -> float:
        seen = self._flow.seen
        cards = len(seen.bank) + len(seen.row)
        return cards * SECONDS_PER_CARD / max(1, self._seconds_left)

    def _is_in_mid_turn(self) -> bool:
        """Whether the player is thinking, or drawing a card that only makes the row longer."""
        seen, after = self._flow.seen, self._flow.match.state
        is_same_run = after.phase is seen.phase and after.player == seen.player
        return not self._flow.is_showing or (is_same_run and len(after.row) > len(seen.row))

    def _touches_a_visitor(self) -> bool:
        """Whether the move on show gives a visitor cards or a DEATH, or busts somebody."""
        seen, after, people = self._flow.seen, self._flow.match.state, self._flow.people
        gives_cards = any(after.pile(seat) != seen.pile(seat) for seat in people)
        gives_death = after.phase is Phase.DEATH and after.player in people
        return gives_cards or gives_death or after.out != seen.out
