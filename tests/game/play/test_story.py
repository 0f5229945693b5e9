from dataclasses import replace

from game.play import Record
from game.play.keep_or_lose.guesses import Guess, Guesses
from game.play.simulation import simulate
from game.play.story import Feat, story_of
from game.rules import Move, Rules, apply


def told(moves):
    return story_of(Record(("Ada", "Bo", "Cy"), moves=tuple(map(Move.parse, moves.split(", ")))))


def test_a_short_game_and_its_awards():
    opening = "draw 2D, draw 2S, draw 2H"
    story = told(
        f"{opening}, draw 2S, last 3C, give 3, draw 4H, draw 5S, "
        "last 6H, draw 7S, draw 8H, draw 9C, draw AD"
    )
    assert story.piles == ((0, 0, 0), (0, 0, 2), (0, 3, 2), (1, 4, 2))
    assert story.busts == {3: 3}
    assert story.longest_rows == {1: 2, 2: 3, 3: 4}
    assert story.awards == (
        (Feat.LONGEST_ROW, 3, 4),
        (Feat.NARROWEST_ESCAPE, 3, 45),
        (Feat.BIGGEST_HAUL, 2, 3),
        (Feat.MOST_GENEROUS, 1, 2),
    )


def test_the_opening_draw_and_a_feat_of_nothing_earn_no_award():
    assert told("draw 2D, draw 2S, draw 2H").awards == ()
    assert Feat.MOST_GENEROUS not in [
        award.feat for award in told("draw 2D, draw 2S, draw 2H, last 2H").awards
    ]


def test_a_story_ends_where_its_game_does():
    for record, end in simulate(30, ["random", "bull", "steady"], Rules(jokers=True), seed=1):
        story = story_of(record)
        assert story.piles[-1] == tuple(map(len, end.piles))
        assert set(story.busts) == end.out
        for seat, turn in story.busts.items():
            assert {piles[seat - 1] for piles in story.piles[turn:]} == {end.pile(seat)}


def test_one_replay_gives_the_story_and_the_best_guesser(monkeypatch):
    record = Record(("Ada", "Bo", "Cy"), moves=(Move.parse("last 4H"),), first=1)
    guesses = Guesses(made=(Guess(position=0, seat=2, keeps=True), Guess(0, 3, False)))
    replayed = []
    monkeypatch.setattr("game.play.record.apply", lambda *a: replayed.append(a) or apply(*a))
    story = story_of(replace(record, guesses=guesses))
    assert (story.best_guessers, story.guess_points, len(replayed)) == ((2,), 1, 1)
