"""What beating the demon brings."""

from game.solo.achievements import achievements_of
from game.solo.profile import Profile
from tests.scenes.playing import choose, on_screen
from tests.scenes.solo.test_tour import (
    FAST,
    give_stars,
    go_on_to_the_stars,
    open_map,
    sit_down_and_play,
)
from tests.scenes.speech.listening import fake_voice, hear_out

PRIZE = "New in your wardrobe: Caged demon"
A_WIN = "draw 2D, draw 2H, draw 2S, draw 2C, last 3H, draw AD, draw AD, draw AD, draw AD"


def profile(rig):
    return rig.context.progress.of(rig.context.player.name)


def test_the_first_win_leads_to_the_ending_which_can_be_skipped(start):
    rig = start(config=FAST)
    give_stars(rig, 23)
    assert "demon_tamer" not in achievements_of(profile(rig))
    open_map(rig, "demons_table")
    assert "Ending" not in on_screen(rig)
    match = sit_down_and_play(rig, A_WIN)
    go_on_to_the_stars(rig, match, arrives_at="Ending")
    assert "demon_tamer" in achievements_of(profile(rig))
    rig.wait(1, 0.5)
    rig.press("space")
    rig.wait(1, 0.5)
    assert rig.name == "Stars" and PRIZE in on_screen(rig)


def test_a_win_from_before_has_the_spoken_ending_and_the_prize(start, monkeypatch):
    voice = fake_voice(monkeypatch)
    rig = start(config="speech: true")
    give_stars(rig, 23)
    choose(open_map(rig), "wardrobe", "caged")
    assert profile(rig).card_back == ""
    rig.context.progress.add(Profile(profile(rig).name, stars={"demons_table": frozenset({0})}))
    choose(rig, "caged")
    assert profile(rig).card_back == "caged"
    choose(open_map(rig), "ending")
    assert rig.until(lambda: PRIZE in on_screen(rig), dt=0.5) < 25
    hear_out(rig)
    heard = voice.heard()
    assert all(line in heard for line in ("own table", "cage!", "Mouse", "softened", PRIZE))
