"""Prints what seeds deal, and what the bots play, for several tables, rules and rounds."""

from hashlib import sha256

from game.play import Match, Seat
from game.play.simulation import simulate
from game.rules import Influence, Influences, Phase, Ranking, Rules

HOUSE = Influences(hearts=Influence.SUMMON, clubs=Influence.DEATH)
RULES = {
    "plain": Rules(),
    "jokers": Rules(jokers=True),
    "house": Rules(True, 4, Ranking.MOST_CARDS, HOUSE),
}


def show(title, record):
    """The first moves in full, and a fingerprint of every move and event."""
    game = repr([(str(step.move), step.events) for step in record.steps()])
    opening = ", ".join(map(str, record.moves[:8]))
    print(f"{title}: {opening} ({len(record.moves)}, {sha256(game.encode()).hexdigest()[:16]})")


for name, rules in RULES.items():
    for players, rounds, seed in ((2, 5, 0), (4, 3, 7), (5, 1, 123456789), (12, 2, 2**64 - 1)):
        seats = [Seat(f"P{look}", look, ("steady", "random")[look % 2]) for look in range(players)]
        match = Match.begin(seats, rules, rounds, seed)
        while not match.over:
            if match.state.phase is Phase.OVER:
                match.next_round()
            while match.state.phase is not Phase.OVER:
                match.play(match.bot_move())
            show(f"{name}, {players} seats, seed {seed}", match.record)
    for bots in (["steady"] * 4, ["random"] * 3, ["steady", "random"] * 4):
        for game in simulate(2, bots, rules, 2026):
            show(f"{name}, simulate {'+'.join(bots)}", game.record)
    for game in simulate(2, ["mouse", "bull", "viper", "shark"], rules, 2026):
        show(f"{name}, simulate the characters", game.record)
