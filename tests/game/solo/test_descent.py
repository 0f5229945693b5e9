import json
from dataclasses import replace

import pytest

from game.play import Seat
from game.refusal import Refusal
from game.rules import DRAW, LAST, Move, Suit, legal_moves
from game.solo.descent.charms import MOST_POINTS, Charm, read_own_charms, score, shipped_charms
from game.solo.descent.collection import Collection, news
from game.solo.descent.hint import hint
from game.solo.descent.run import Run, Stage
from game.solo.descent.sheet import PLAYER, Ending
from game.solo.descent.tables import DEPTHS, Reward, twists, two_tables
from game.text.catalogue import IN_ENGLISH
from game.text.message import Message
from tools import descent

CHARMS = {charm.name: charm for charm in shipped_charms()}
WIN, BUST = "draw 2H, last 3H", "draw AD"


def run_with(*charms, twist="plain", target=10_000, **table):
    run = Run.begin(1, 1, shipped_charms())
    held = tuple(CHARMS.get(charm, charm) for charm in charms)
    table = run.table._replace(twist=twists()[twist], target=target, **table)
    return replace(run, charms=held, table=table)


def after(run, moves):
    return run.sheet([Move.parse(move) for move in moves.split(",") if move])


def said(message):
    return IN_ENGLISH.say(message.key, **dict(message.values))


def own(tmp_path, text):
    (tmp_path / "charms.yaml").write_text(text, "utf-8")
    return read_own_charms(tmp_path / "charms.yaml")


def test_cards_count_up_then_charms_add_then_multiply_then_the_boss_takes_a_share():
    triple, five = Charm("a", "star", 3, multiplies=True), Charm("b", "star", 5, each="hearts")
    sheet = after(run_with(triple, five, "reaper", twist="hush"), "draw 2H, draw 3S, last 4H")
    [tally] = sheet.tallies
    steps = [(count.total, count.slot) for count in tally.counts]
    assert steps == [(1, 0), (3, 1), (6, 2), (16, 1), (48, 0), (24, None)]
    assert sheet.score == score(tally.row, sheet.firing_order) == 24


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        ("draw 2H, last 3C", 0),  # given away
        ("last 2C, draw 4H, last 3C", 3),  # the rival's GIFT
        ("last 2C, draw 4H, last 3S, draw 5H, draw 6H", 3),  # its DEATH, survived
        ("last 2C, draw 4H, draw 3S, draw AD", 3),  # its row, when it busts
        ("last 2C, draw AD, last 3C", 1),  # a GIFT with nobody to take it
        ("draw 2H, last 3D, name S, draw 4S", 6),
        ("last 3D, name S, draw 4H", 0),
        ("draw 2H, last 3D, name S, draw AD", 0),
    ],
)
def test_only_the_players_rows_score(moves, points):
    sheet = after(run_with(), moves)
    assert (sheet.score, sheet.ending) == (points, None)


def test_a_charm_can_score_a_gift_and_then_the_others_fire_too():
    assert after(run_with("tower"), "draw 2H, last 3C").score == 0
    expected = 3 + 2 * CHARMS["tower"].amount + CHARMS["good_sport"].amount
    assert after(run_with("tower", "good_sport"), "draw 2H, last 3C").score == expected


def test_a_charm_grows_after_it_fires_and_stays_grown():
    run = run_with(Charm("a", "star", 10, grows=2), target=24)
    sheet = after(run, "last 2H, last 3H, last 4H")
    assert [tally.total for tally in sheet.tallies] == [11, 13]
    assert run.finish_table(sheet).charms[0].amount == 14


def test_a_turn_without_a_score_ends_a_streak():
    run = run_with(Charm("a", "star", 10, each="streak"))
    sheet = after(run, "last 2H, last 3H, last 4H, last 5H, last 2C, last 6H, last 7H")
    assert [tally.total for tally in sheet.tallies] == [1, 11, 1]


def test_a_table_ends_at_once_and_later_moves_change_nothing():
    sheet = after(run_with(target=3), f"{WIN}, last 4H, draw AD")
    assert (sheet.ending, sheet.moves, sheet.score) == (Ending.REACHED, 2, 3)


def test_an_empty_bank_loses_the_table():
    run = run_with()
    cards = [card for card in run.sheet().state.bank if str(card) != "AD"]
    cards.sort(key=lambda card: card.mark != "D")
    diamonds, rest = cards[:12], cards[12:]
    moves = []
    for diamond in diamonds:  # each SUMMON finds a spade
        moves += [f"last {diamond}", "name S", f"draw {rest.pop()}"]
    rest.remove(spade := rest[-1])
    moves += [f"last {spade}", f"draw {rest.pop()}", *(f"last {card}" for card in rest), "draw AD"]
    assert after(run, ",".join(moves)).ending is Ending.BANK_EMPTY


def test_the_tiles_show_the_least_that_each_suit_scores():
    sheet = after(run_with(Charm("a", "star", 10, each="hearts"), "lucky_seven"), "draw 2S")
    assert sheet.prospects() == {Suit.HEARTS: 13, Suit.SPADES: 3, Suit.CLUBS: 0, Suit.DIAMONDS: 6}


def test_the_hint_knows_the_charms_and_the_target():
    two = "draw 2H, draw 9S"
    three = Charm("a", "star", 20, multiplies=True, when=(("cards", 3, 3),))
    assert hint(after(run_with(), two))[0] == DRAW
    assert hint(after(run_with(three), two))[0] == LAST
    assert hint(after(run_with(target=6), two))[0] == LAST


@pytest.mark.parametrize("twist", twists())
def test_the_hint_and_the_tiles_have_an_answer_to_the_last_card(twist):
    run = replace(run_with("boomerang", twist=twist), seed=len(twist))
    match, sheet = run.match(Seat("Ada")), run.sheet()
    while not sheet.ending:
        move = match.bot_move()
        if match.state.player == PLAYER:
            move, reason = hint(sheet)
            assert move in legal_moves(match.state)
            assert said(reason)
            assert len(match.state.bank) > 9 or min(sheet.prospects().values(), default=0) >= 0
        sheet.take(match.play(move))


def test_a_bust_costs_a_life_and_the_last_one_ends_the_run():
    run = run_with()
    for lives in (2, 1):
        run = run.finish_table(after(run, BUST))
        assert (run.lives, run.stage) == (lives, Stage.PICKING)
        run = run.pick(0).choose(0)
    run = run.finish_table(after(run, BUST))
    assert run.stage is Stage.LOST
    assert "table 3 at depth 1" in said(run.share_line)


def test_the_demon_must_be_beaten_and_opens_the_next_depth():
    run = run_with(target=3, number=9, reward=Reward.VICTORY)
    again = run.finish_table(after(run, BUST)).pick(None).choose(0)
    assert again.table.number == 9
    assert again.match(Seat("Ada")).seed != run.match(Seat("Ada")).seed
    won = run.finish_table(after(run, WIN))
    assert (won.stage, won.best_points, len(won.best_row)) == (Stage.WON, 3, 2)
    unlocked = news(Collection({}), won)
    assert unlocked.depth == 2
    assert CHARMS["royal_pair"] in unlocked.charms
    assert news(Collection({}).after(won), won) == ((), None)


def test_rewards():
    run = replace(run_with(target=3, reward=Reward.LIFE), lives=1)
    assert run.finish_table(after(run, WIN)).lives == 2
    run = run_with(target=3, reward=Reward.TWO_CHARMS)
    assert len(run.finish_table(after(run, WIN)).pick(0).pick(0).charms) == 2
    assert run.finish_table(after(run, BUST)).pick(0).stage is Stage.CHOOSING


def test_a_sixth_charm_replaces_one():
    run = run_with("tower", "twins", "prism", "clover", "herald")
    run = run.finish_table(after(run, BUST))
    assert not set(run.offer) & set(run.charms)
    with pytest.raises(ValueError, match="given up"):
        run.pick(0)
    assert run.pick(1, give_up=0).charms == (run.offer[1], *run.charms[1:])


def test_each_depth_is_harder_in_its_one_way():
    def target(depth, number):
        return two_tables(1, depth, number, True)[0].target

    def heals(depth):
        return any(two_tables(s, depth, 2, True)[1].reward is Reward.LIFE for s in range(9))

    assert target(1, 6) < target(2, 6) == target(3, 6) < target(4, 6) == target(5, 6)
    assert target(3, 5) == target(4, 5)
    assert heals(2)
    assert not heals(3)
    assert [Run.begin(1, depth, ()).lives for depth in (4, 5)] == [3, 2]


def test_everything_has_its_words_and_about_half_the_charms_are_locked():
    things = [*shipped_charms(), *twists().values()]
    assert len({said(thing.title) for thing in things}) == len(things)
    sentences = [thing.sentence for thing in (*things, *Reward)]
    sentences += [charm.feat.sentence for charm in shipped_charms() if charm.feat]
    assert all(map(said, [*sentences, *(Message(f"charms.depth.{n + 1}") for n in range(DEPTHS))]))
    assert len(CHARMS) >= 30
    assert 0.4 < len(Collection({}).unlocked) / len(CHARMS) < 0.6


def test_a_players_own_charm(tmp_path):
    text = "Red Rag:\n  times: 2\n  when: {red: 2+, called: yes}\n  sentence: ×{amount} {so}\n"
    [charm] = own(tmp_path, text)
    assert (said(charm.title), said(charm.sentence)) == ("Red Rag", "×2 {so}")
    assert after(run_with(charm), WIN).score == 6
    assert after(run_with(charm), "draw 2S, last 3H").score == 3


def test_a_score_has_a_ceiling(tmp_path):
    [charm] = own(tmp_path, "big: {times: 100, each: bank, sentence: Big.}")
    assert after(run_with(*[charm] * 5), WIN).score == MOST_POINTS


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("points: 1, each: harts", "hearts"),
        ("pionts: 1", "points"),
        ("points: 1, times: 2", "one of points and times"),
        ("times: lots", "write a number"),
        ("points: 1, when: {cards: many}", "5\\+ for five or more"),
        ("points: 1, when: {cards: 5-2}", "smaller number first"),
        ("points: 1, icon: crwon", "crown"),
    ],
)
def test_a_mistake_names_its_line_and_its_fix(tmp_path, keys, message):
    with pytest.raises(Refusal, match=f"line 2.*{message}"):
        own(tmp_path, f"format: 1\nmine: {{sentence: Mine., {keys}}}")


def test_the_simulation_repeats_for_a_seed(capsys):
    for _ in range(2):
        descent.main(["--runs", "1", "--seed", "3", "--json"])
    first, second = capsys.readouterr().out.splitlines()
    assert first == second
    assert set(json.loads(first)["win_share"]) == {"habit", "play", "picks"}


@pytest.mark.slow
def test_the_first_depth_rewards_calling_and_picking():
    shares = descent.simulate(200, 1, 1, shipped_charms())["win_share"]
    assert shares["habit"] <= 0.15
    assert shares["habit"] + 0.05 <= shares["play"] <= shares["picks"] - 0.05
    assert 0.35 <= shares["picks"] <= 0.55
