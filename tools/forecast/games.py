"""The games that the forecast is fitted to and checked against."""

from random import Random

from game.bots import CHARACTERS, default_opponents
from game.bots.forecast import Forecast
from game.play.simulation import simulate
from game.rules import MAX_DECKS, Influence, Influences, Phase, Ranking, Rules

# Small tables come up most, because they are the usual ones and give the fewest turns.
SEATS = (2,) * 15 + (3,) * 9 + (4,) * 15 + (5, 6) * 3 + (8,) * 6 + (7, 9, 10, 11, 12)


def house_rules(rng: Random) -> Rules:
    """Return any house rules, with every ranking, number of decks and set of influences."""
    influences = [rng.choice(list(Influence)) for _ in range(4)]
    if rng.random() < 0.08:  # the oddest tables would otherwise hardly come up
        influences = influences[:1] * 4
    decks = rng.choice([None] * 6 + list(range(1, MAX_DECKS + 1)))
    return Rules(rng.random() < 0.5, decks, rng.choice(list(Ranking)), Influences(*influences))


def training_games(count: int, seed: int):
    """Yield games between the characters, each as the table before every turn, and the winners."""
    rng = Random(seed)
    for _ in range(count):
        size, rules = rng.choice(SEATS), house_rules(rng)
        if rng.random() < 0.35:
            rules = Rules(rules.jokers, rules.decks, rules.ranking)
        bots = default_opponents(size, size)
        if rng.random() < 0.5:
            bots = rng.choices(CHARACTERS, k=size)
        (game,) = simulate(1, bots, rules, rng.getrandbits(32))
        states = (step.before for step in game.record.steps())
        turns = [state for state in states if state.phase is Phase.TURN and not state.row]
        yield [Forecast.of(state) for state in turns], game.end.winners()
