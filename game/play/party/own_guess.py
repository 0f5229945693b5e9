"""In a team, each member guesses for themselves."""

from ..flow import Flow


def guess_of(flow: Flow, seat: int, device: str) -> bool | None:
    """Return what the holder of this device has guessed on this turn: True for "keep"."""
    if not flow.match.seats[seat - 1].members:
        return flow.guessing.scoreboard.standing.get(seat)
    guesses = (
        flow.guessing.own_guesses.get(each.name) for each in flow.teams.people_at(seat, device)
    )
    return next(guesses, None)
