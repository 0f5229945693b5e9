"""Alone, you play more than you watch, and can always start again."""

from datetime import date
from random import Random
from unittest.mock import patch

import pytest

from game.rules import LAST, Move, Phase
from game.solo.daily import attempt_of, is_first_attempt
from scenes.results.programme import Act
from scenes.solo.tour.parts import sit_down
from scenes.stage.routes import ToDaily, ToQuickGame
from scenes.stage.scene import Reset
from tests.scenes.playing import choose, deal, mode, on_screen, table
from tools.bench import quick_game

STEP = 0.02
DAY = date(2026, 3, 14)


def run(rig, done):
    """Runs the table without drawing it, and returns the seconds until `done()`."""
    for frames in range(3000):
        if done():
            return frames * STEP
        tick(rig)
    raise AssertionError("still waiting after a minute")


def tick(rig):
    rig.context.store.flush()
    rig.context.time += STEP
    rig.scene.update(STEP)


def bust(rig):
    run(rig, lambda: mode(rig).choices and mode(rig).flow.seen.phase is Phase.TURN)
    rig.wait(0.7, dt=0.7)
    deal(rig, "draw AD")
    assert run(rig, mode(rig).shortcuts) < 3
    assert {"Again", "Skip"} <= set(on_screen(rig))
    return mode(rig).match


def saves(rig):
    answer = rig.context.store.ask_for_saves()
    rig.context.store.flush()
    return [save.match.id for save in answer.value]


def games(rig):
    rig.context.store.look_for_games()
    rig.context.store.flush()
    return sum(row.games for row in rig.context.store.statistics_so_far() if not row.bot)


def test_a_bots_turn_is_brisk_unless_the_full_show_is_on(start):
    def seconds(config):
        rig = start(config=config)
        table(rig, "last 2H", (None, None), bots=(2,), seed=5)
        return run(rig, lambda: mode(rig).choices)

    assert seconds("full_show: false") < 0.7 * seconds("full_show: true")


def test_the_pace_does_not_give_a_bots_card_away(start):
    def seconds(card):
        rig = start()
        with patch("game.play.match.deal", return_value=Move.parse(f"draw {card}").card):
            with patch.object(rig, "wait"):
                table(rig, "last 2H", (None, None), bots=(2,))
            return run(rig, lambda: mode(rig).board.shown.revealed == 2)

    assert seconds("AD") == seconds("9C")


@pytest.mark.slow
def test_watching_takes_at_most_35_percent_of_a_quick_game():
    figures = quick_game.measure()
    assert figures["watching"] <= 0.35 * figures["whole"]


@pytest.mark.parametrize("gap", [0.15, 0.4, 0.65])
def test_someone_who_drums_through_the_bots_turns_makes_no_move(start, gap):
    rig, rhythm = start("--size", "640x480"), Random(1)
    table(rig, "last 2H", bots=(2, 3), seed=5)
    flow, presses_in_own_turn = mode(rig).flow, 0
    while presses_in_own_turn < 4:
        position, is_own = flow.position, bool(flow.choices)
        rig.press("space")
        presses_in_own_turn += is_own
        assert not is_own or flow.position == position
        for _ in range(round(gap * rhythm.uniform(0.8, 1.15) / STEP)):
            tick(rig)
    assert any("Stop pressing" in text for text in on_screen(rig)) or gap < 0.2
    rig.wait(0.8, dt=0.4)
    rig.press("space")
    assert flow.position == position + 1


def drum(rig, done):
    """Presses Draw every half second until `done()`."""
    for _ in range(60):
        if done():
            return
        rig.press("space")
        for _ in range(round(0.5 / STEP)):
            tick(rig)
    raise AssertionError("the drumming has held the game up")


def test_drumming_deals_a_death_but_not_the_choice_that_follows_it(start):
    rig = start("--size", "640x480")
    with patch.object(rig, "wait"):
        table(rig, "draw 2H, draw 4C", bots=(1,))
    flow = mode(rig).flow
    with patch.object(flow.bots, "move", return_value=LAST):
        with patch("game.play.match.deal", return_value=Move.parse("last 3S").card):
            drum(rig, lambda: flow.match.state.phase is Phase.DEATH)
        drum(rig, lambda: flow.seen.phase is Phase.TURN and flow.choices)
    position = flow.position
    drum(rig, lambda: any("Stop pressing" in text for text in on_screen(rig)))
    assert flow.position == position


def test_a_hint_does_not_hide_why_drumming_makes_no_move(start):
    rig = start("--size", "640x480")
    table(rig, "last 2H", (None, None), bots=(2,), seed=5)
    drum(rig, lambda: mode(rig).choices)
    rig.press("up")
    drum(rig, lambda: any("Stop pressing" in text for text in on_screen(rig)))
    assert mode(rig).prompts.advised


@pytest.mark.parametrize("how", ["key", "touch", "restart"])
def test_a_lost_game_that_is_left_counts_and_leaves_no_save(start, how):
    rig = start()
    table(rig, bots=(2, 3))
    lost = bust(rig)
    if how == "key":
        rig.press("up")
    elif how == "touch":
        rig.touch(mode(rig).shortcuts()[0].box.center)
    else:
        rig.press("escape")
        choose(rig, "restart")
    rig.wait(0.3)
    assert mode(rig).match is not lost and mode(rig).match.seats == lost.seats
    assert lost.notes.id not in saves(rig) and games(rig) == 1
    assert rig.context.progress.of("Ada").games == 1


def test_a_phone_and_speech_offer_again_too(start):
    rig = start()
    lost = table(rig, "draw AD", ("phone1", None, None), bots=(2, 3))
    assert any("Again" in line for line in rig.scene.read().text)
    tools = {button.key: button for button in rig.scene.phone_view("phone1", True).tools}
    assert "skip" in tools
    tools["again"].press()
    rig.wait(0.2)
    assert lost.over and rig.stage.scenes[0].mode.match is not lost


def test_restarting_an_open_game_erases_it(start):
    rig = start()
    left = table(rig, bots=(2, 3))
    deal(rig, "draw 4S")
    rig.press("escape")
    choose(rig, "restart")
    rig.wait(0.3)
    assert mode(rig).match is not left
    assert left.notes.id not in saves(rig) and games(rig) == 0


def test_an_ace_that_is_still_face_down_cannot_be_restarted_away(start):
    rig = start()
    left = table(rig, bots=(2, 3), rounds=3)
    deal(rig, "draw AD")
    rig.press("escape")
    choose(rig, "restart")
    rig.wait(0.3)
    assert mode(rig).match.notes.round == 1 and mode(rig).match is not left
    assert left.notes.id not in saves(rig) and games(rig) == 1


def test_several_people_are_asked_before_a_restart(start):
    rig = start()
    left = table(rig)
    rig.press("escape")
    choose(rig, "restart")
    assert rig.name == "Question"
    rig.wait(0.5, dt=0.5)
    choose(rig, "yes")
    rig.wait(0.3)
    assert mode(rig).match is not left


def test_a_first_daily_attempt_keeps_its_result_and_is_not_repeated(start):
    rig = start()
    rig.stage.go(Reset(ToDaily(DAY)))
    rig.until(lambda: rig.name == "Live")
    rig.press("escape")
    assert "Restart" not in on_screen(rig)
    rig.press("escape")
    first = bust(rig)
    rig.press("up")
    rig.wait(0.3)
    second = mode(rig).match
    assert is_first_attempt(first.record) and attempt_of(second.record) == (DAY, True)
    assert second.seed == first.seed
    assert rig.context.progress.of(first.seats[0].name).days[DAY].busted
    rig.press("escape")
    assert "Restart" in on_screen(rig)


def test_again_stays_at_the_tours_table(start):
    rig = start("--seed", "1")
    tour = rig.context.store.tour
    rig.until(lambda: tour.value.road)
    rig.stage.go(sit_down(rig.context, tour.value.road[0].table))
    lost = bust(rig)
    rig.press("up")
    rig.wait(0.3)
    assert mode(rig).match is not lost and mode(rig).match.record.occasion == lost.record.occasion


def test_alone_the_ceremony_is_brief_and_bots_get_no_awards(start):
    rig = start()
    table(rig, "draw AD", bots=(2, 3))
    rig.press("enter")
    rig.until(lambda: rig.name == "Results")
    assert rig.until(lambda: rig.scene.act is Act.SUMMARY, dt=0.25) <= 2.5
    rig.wait(3, dt=1)
    assert not any("Biggest haul" in text for text in on_screen(rig))


@pytest.mark.parametrize(
    ("config", "seats"),
    [(None, 3), ("players: 4", 4), ("players: 6", 6), ("solo: {rivals: [bull, bull, shark]}", 4)],
)
def test_a_quick_game_has_three_seats_until_somebody_chooses(start, config, seats):
    assert len(start(config=config).context.quick_seats()) == seats


def test_four_seats_can_be_chosen_and_are_remembered(start):
    rig = start()
    assert rig.context.settings.players == 4
    rig.stage.go(Reset(ToQuickGame()))
    next(button for button in rig.scene.buttons() if button.key == "players").step(1)
    assert len(start().context.quick_seats()) == 4
