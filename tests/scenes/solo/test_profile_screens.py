"""The main menu, the quick game, announcements and a player's page."""

import pytest

from game.solo.review import review_of
from scenes.stage.routes import ToHome, ToResults, ToTable
from scenes.stage.scene import Reset
from tests.scenes.playing import choose, deal, mode, on_screen, ready, steer_to, table, touch
from tools.gallery import played_out

SEVEN = "draw 2S, draw 3H, draw 4D, draw 5C, draw 7S, draw 8H, draw 9D"
FIRST_FRAME = """
import sys
from pathlib import Path
from tools.rig import running
with running(Path(sys.argv[1]), "--size", "800x480"):
    print([name for name in sys.modules if ".solo" in name or "progress" in name])
"""


def keys(rig):
    return [button.key for button in rig.scene.buttons()]


def test_the_main_menu_has_six_choices_at_most_and_back_finds_quit(start):
    rig = start()
    assert keys(rig) == ["friends", "bots", "descent", "tour", "tutorial", "more"]
    choose(rig, "bots")
    rig.wait(2)
    touch(rig.scene.mode.match)
    rig.stage.go(Reset(ToHome()))
    assert keys(rig) == ["continue", "friends", "bots", "descent", "tour", "more"]
    rig.press("escape")
    assert "language" in keys(rig)
    rig.press("space")
    assert not rig.stage.running


def test_a_quick_game_starts_in_one_press_as_it_was_last_set_up(start):
    rig = start()
    choose(rig, "rivals", "difficulty", "players", "seat2", "seat1", "character", "rename")
    rig.frame()
    rig.type("Ada")
    rig.press("enter")
    rig = start()
    rig.click(rig.button("bots"))
    player, *rivals = mode(rig).match.seats
    assert (player.name, player.look) == ("Ada", 1)
    assert [seat.bot for seat in rivals] == ["mouse", "shark", "shark"]


@pytest.mark.parametrize("name", ["Ada", "No", "a\0b\nc", "x" * 300])
def test_the_lobbys_first_name_becomes_the_solo_players_and_stays_so(start, name):
    rig = start()
    regular = rig.context.room.enter("keyboard", name)
    choose(rig, "daily", "play")
    rig.wait(0.3)
    rig.context.room.rename(regular, "Cy")
    rig.frame()
    assert start().context.player.name == name


def test_someone_who_has_played_is_offered_by_name_with_their_character(start):
    rig = start(config="solo: {name: Ada, character: 5}")
    played_out(rig.context.match_against_bots())
    rig = start()
    choose(rig, "daily", "player", "name1")
    assert (rig.context.player.name, rig.context.player.look) == ("Ada", 4)


def test_an_achievement_waits_for_its_card_and_is_announced_only_once(start):
    for is_new in (True, False):
        rig = start()
        table(rig, SEVEN)
        ready(rig)
        deal(rig, "draw JC")
        while mode(rig).flow.is_showing:
            assert "One more card" not in on_screen(rig)
            assert bool(rig.context.progress.of("ada").feats) is not is_new
            rig.frame(0.1)
        rig.wait(1)
        shown = {"One more card", "Achievement for Ada"} <= set(on_screen(rig))
        assert shown is is_new


def test_bots_and_kiosk_visitors_earn_nothing(start, tmp_path):
    rig = start()
    table(rig, f"{SEVEN}, draw JC", bots=(1,))
    assert not rig.context.progress.profiles()
    rig = start("kiosk")
    table(rig, f"{SEVEN}, draw JC")
    start()
    assert not (tmp_path / "progress.json").exists()


def test_no_announcement_gives_the_winner_away(start):
    rig = start()
    match = rig.context.match_against_bots()
    rig.stage.go(Reset(ToTable(match)))
    rig.frame()
    played_out(match)
    rig.stage.go(Reset(ToResults(match)))
    while not rig.scene.buttons():
        assert "Achievement for Bolt" not in on_screen(rig)
        rig.frame(0.5)
    rig.wait(1)
    assert "Achievement for Bolt" in on_screen(rig)


def test_bots_come_after_the_first_page_of_the_statistics(start):
    rig = start("--seed", "3")
    match = played_out(rig.context.match_against_bots())
    person, bot = (seat.name for seat in match.seats[:2])
    choose(rig, "stats")
    rig.wait(1)
    assert person in on_screen(rig) and bot not in on_screen(rig)
    rig.press("right")
    assert bot in on_screen(rig) and person not in on_screen(rig)


def test_a_players_page_shows_the_reviews_figures_and_explains_each_medal(start):
    rig = start("--seed", "3")
    review = review_of(played_out(rig.context.match_against_bots()).record)
    choose(rig, "stats")
    rig.wait(1)
    choose(rig, next(key for key in keys(rig) if key.startswith("player")))
    rig.until(lambda: "One game so far" in on_screen(rig))
    assert f"Latest: {review.accuracy(1)} · Average: {review.accuracy(1)}" in on_screen(rig)
    rig.touch(rig.button("regular"))
    assert "Still to earn. Regular: Finish 25 games. So far: 1." in on_screen(rig)
    steer_to(rig, "back", rig.press)
    rig.press("space")
    assert rig.name == "Statistics"
