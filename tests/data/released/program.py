"""A program written for version 1.0.0, which uses every name that its docs/library.md lists."""

# ruff: noqa: I001
import dataclasses
import tempfile
from pathlib import Path
from random import Random

from game.bots import BOTS, CHARACTERS, Advice, Bot, Reason, advise, default_opponents
from game.play import Match, Record, Seat, Step
from game.play.simulation import Game, Tally, simulate
from game.rules import (
    ACE, CONTINUE, DRAW, LAST, MAX_DECKS, MAX_PLAYERS, MIN_PLAYERS, Arming, Bank, Card,
    IllegalMove, Influence, Influences, Move, Odds, Outlook, Phase, Ranking, Rules, State, Suit,
    Verb, apply, events, legal_moves, new_game, odds, outlook,
)  # fmt: skip
from game.storage import Refusal
from game.storage.records import read_records, to_yaml


def words(things):
    return " ".join(map(str, things))


print(MIN_PLAYERS, MAX_PLAYERS, MAX_DECKS, ACE, DRAW, LAST, CONTINUE)
for kind in (Phase, Verb, Suit, Ranking, Influence, Arming, Reason):
    print(words(f"{member.name}={member}" for member in kind))

influences = Influences(
    hearts=Influence.LIFE, clubs=Influence.GIFT, spades=Influence.DEATH, diamonds=Influence.SUMMON
)
rules = Rules(jokers=True, decks=1, ranking=Ranking.MOST_CARDS, influences=influences)
print(rules.jokers, rules.decks, rules.ranking, words(rules.influences), influences == Influences())
print(new_game(2).phase, Card.parse("10H"), Move.parse("give 2"), Move.parse("give 2").verb)

state = new_game(players=3, rules=rules, first=2)
for text in ("draw 5S", "draw BJ", "draw 7H", "draw 9S", "continue", "last 2C", "give 1"):
    state, happened = apply(state=state, move=Move.parse(text))
    print(text, "|", state.phase, state.player, words(state.row), "|", words(legal_moves(state)))
    print(happened)
    view = outlook(state=state, suit=Suit.SPADES)
    print(isinstance(view, Outlook), view.suit, view.influence, view.x, view.target, view.armed)
print(isinstance(state, State), isinstance(state.bank, Bank), state.rules == rules)
print(len(state.bank), state.bank.hits(suit=Suit.HEARTS), [words(pile) for pile in state.piles])
print(sorted(state.out), state.pile(seat=1), state.others(), state.places(), state.winners())
chances = odds(state=state)
print(isinstance(chances, Odds), chances.ace, chances.red_joker, chances.black_joker)
print(words(chances.suits), words(chances.suits.values()))
print(apply(state, DRAW.dealt(card=ACE))[1])
try:
    apply(state, CONTINUE)
except IllegalMove as error:
    print("illegal", isinstance(error, ValueError))

advice = advise(state=state)
print(isinstance(advice, Advice), advice.move, advice.reason, advice.figures)
print(list(BOTS), CHARACTERS, default_opponents(count=5, seats=6), default_opponents(3, 4))
print(words(bot(state, Random(1)) for bot in BOTS.values()))

seats = [Seat("Ada"), Seat(name="Bo", look=3, bot="viper", device=None, away=False)]
match = Match.begin(seats=seats, rules=rules, rounds=3, seed=5)
for number in (1, 2, 3):
    while match.state.phase is not Phase.OVER:
        step = match.play(move=match.bot_move())
    print(isinstance(step, Step), step.move, [tuple(row) for row in match.standings()], match.over)
    if number < 3:
        match.next_round()
print(Match(record=match.record).standings() == match.standings())


def five(state, rng):
    if state.phase is Phase.TURN:
        return LAST if len(state.row) >= 4 else DRAW
    return BOTS["steady"](state, rng)


mine: Bot = five
tally, kinds = Tally(seats=3), {}
for game in simulate(games=12, seats=[mine, "shark", "random"], rules=rules, seed=1):
    tally.add(game=game)
    record, end = game
    print(isinstance(game, Game), len(game.record.moves), game.end.winners(), record.state() == end)
    for step in record.steps():
        assert apply(step.before, step.move) == (step.after, step.events)
        kinds |= {type(event).__name__: event for event in step.events}
for name, event in sorted(kinds.items()):
    print(name, isinstance(event, getattr(events, name)), dataclasses.asdict(event))
print(words(f"{share:.4f}" for share in tally.per_game(tally.wins)))
print(words(f"{low:.4f}-{high:.4f}" for low, high in tally.win_intervals()))

typed = Record(players=("Ada", "Bo"), rules=rules, moves=(Move.parse("last 3H"),), first=1)
print(to_yaml(record=typed))
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder) / "games.yaml"
    path.write_text("---\n".join(map(to_yaml, (typed, record, match.record))), encoding="utf-8")
    print(list(read_records(path=path)) == [typed, record, match.record])
    try:
        list(read_records(Path(folder) / "missing.yaml"))
    except Refusal:
        print("refused")

# Loose values that version 1.0.0 took.
print(new_game(2, None, 1).phase, len(new_game(2, Rules(jokers=1), first=1).bank))
print(Record(["Ada", "Bo"], rules, [Move.parse("last 3H")], 1).state().pile(1))
print(Rules(ranking="most_cards") == Rules(ranking=Ranking.MOST_CARDS))
print(list(simulate(0, ("steady", "steady"), rules, 1)), default_opponents(0, 4))
for seed in (-3, 2**70, "friday", 1.5, None):
    print(words(next(simulate(1, ["steady", "bull"], Rules(), seed)).record.moves[:6]))
for seed in (-3, 2**70, "friday"):
    print(Match.begin(seats, rules, 2, seed).play(DRAW).move)
