"""The game, as it sounds through a fake voice."""

import re
import unicodedata

import pytest

from game.disk.files import Notice
from game.rules import Phase
from scenes.kit.text.aloud import aloud
from scenes.kit.text.runs import ICONS
from scenes.kit.widgets.screen import Screen
from scenes.stage.voice.speaker import Trouble
from tests.scenes.playing import choose, deal, mode, table
from tests.scenes.speech.listening import fake_voice, hear_out, play_by_ear
from tools import gallery

WEST, NORTH, BACK = 2, 3, 4  # SDL's numbers for these buttons of a pad
ON = "speech: true\n"


@pytest.fixture
def voice(monkeypatch):
    return fake_voice(monkeypatch)


def seated(start, voice, moves="", config="", **options):
    """A table that has said all it has to say."""
    rig = start(config=ON + config)
    table(rig, moves, devices=("keyboard", None, None), bots=(2, 3), **options)
    hear_out(rig)
    return rig, voice.heard()


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Draw the A♦, or a 10♣", "Draw the Ace of Diamonds, or a 10 of Clubs."),
        ("♠ Spades\nNo ♥!", "Spades. No Hearts!"),
        (f"{ICONS['warning']} Press {ICONS['pad_south']} A or ↑", "Warning: Press A or up arrow."),
        ("Round 1/3  ·  \u202aDana\u202c", "Round 1 of 3. Dana."),
        (" \x00", ""),
    ],
)
def test_signs_become_words(written, said):
    assert aloud(written) == said


def test_one_key_switches_speech_on_and_off_and_it_is_remembered(start, voice):
    rig = start()
    rig.press("down")
    assert not voice.heard()
    rig.press("f1")
    assert re.fullmatch("Speech is on. F2 repeats.*main menu.*Quick game.*", voice.heard())
    rig = start()
    assert "Play with friends" in voice.heard()
    voice.closed = False
    rig.press("f1")
    assert voice.heard() == "Speech is off." and voice.closed
    assert not rig.context.settings.speech


def test_a_press_interrupts_and_the_new_focus_or_value_is_spoken(start, voice):
    rig = start(config=ON)
    choose(rig, "options")
    voice.heard()
    stops = voice.stops
    rig.press("down")
    assert voice.heard() == "Speed: 1×." and voice.stops == stops + 1
    rig.press("right")
    assert voice.heard() == "Speed: 1.5×."
    rig.press("f2", "f2")
    assert voice.said == ["Speed: 1.5×."] * 2
    rig.press("f3")
    assert "Speech: On." in voice.heard()


@pytest.mark.pads
def test_a_pad_switches_repeats_and_asks_with_buttons_that_had_no_use(start, voice):
    rig = start()
    pad = rig.plug()
    pad.press(BACK)
    assert "X repeats. Y reads" in voice.heard()
    table(rig, "draw 2S", devices=("pad1", None, None), bots=(2, 3))
    hear_out(rig)
    assert "Press A to draw. Press B to call the last card." in voice.heard()
    pad.press(BACK, WEST)
    assert "Press A to draw." in voice.heard() and rig.context.settings.speech
    pad.press(NORTH)
    assert "The bank has" in voice.heard()


def test_a_key_that_is_given_a_use_keeps_it(start, voice):
    rig = start(config=ON)
    choose(rig, "options", "controls", "draw")
    rig.press("f1")
    assert rig.context.settings.speech and "Draw: F1." in voice.heard()


def test_a_card_is_not_spoken_before_it_turns_over(start, voice):
    rig, _ = seated(start, voice)
    deal(rig, "draw QH")
    shown = mode(rig).board.shown
    while not shown.revealed:
        assert "Hearts" not in voice.heard()
        rig.frame()
    hear_out(rig)
    assert voice.heard().startswith("Ada draws: Queen of Hearts. Ada, the row has 1 card.")


def test_a_press_that_interrupts_a_card_draws_no_other(start, voice):
    rig, _ = seated(start, voice)
    deal(rig, "draw QH")
    voice.speaking = True
    rig.until(lambda: mode(rig).board.idle)
    rig.wait(0.5)
    rig.press("space")
    rig.wait(0.2)
    assert len(mode(rig).match.record.moves) == 1 and "Press SPACE to draw" in voice.heard()


@pytest.mark.parametrize("moves", ["draw 2S, last 3C", "last 3D"], ids=["bot", "forced"])
def test_bots_and_forced_draws_wait_for_the_voice(start, voice, moves):
    rig, _ = seated(start, voice, moves)
    voice.speaking = True
    rig.press("space")
    flow = mode(rig).flow
    position = flow.position
    rig.wait(3, dt=0.2)
    assert flow.position == position
    voice.speaking = False
    rig.until(lambda: flow.position > position, seconds=3, dt=0.2)


def test_the_timer_stands_still_while_the_turn_is_told(start, voice):
    rig, _ = seated(start, voice, config="turn_timer: 10\n")
    rig.press("f3")
    waited = mode(rig).flow.waited
    rig.wait(12, dt=0.5)
    assert mode(rig).flow.waited == waited
    rig.until(lambda: mode(rig).match.record.moves, dt=0.5)
    hear_out(rig)
    assert re.search("Time is running out.*Time is up", voice.heard())


@pytest.mark.parametrize(
    ("moves", "question", "next_answer"),
    [
        ("draw 2S, last 3C", "Who gets the row?", r"Give to \w+, who has 0 cards."),
        ("last 3D", "Name a suit.", r"\w+: \d+ percent to find it."),
        (
            "draw 3S, draw 8S, draw 5H, draw BJ",
            "Play on: joker is Clubs.",
            "Stop as Spades, for DEATH.",
        ),
    ],
)
def test_questions_and_their_answers_are_spoken(start, voice, moves, question, next_answer):
    rig, heard = seated(start, voice, moves)
    assert question in heard and "Press SPACE to choose." in heard
    rig.press("right")
    assert re.fullmatch(next_answer, voice.heard())


def test_the_standings_and_odds_come_from_what_has_been_shown(start, voice):
    rig, _ = seated(start, voice, "last 2H, draw AD, last 9H, draw 3S, draw 8S")
    deal(rig, "draw AD")
    assert 1 in mode(rig).match.state.out
    rig.press("f3")
    heard = voice.heard()
    assert "Ada has 1 card. Cy has 1 card. Bo has 0 cards, and is out." in heard
    assert "The bank has 50 cards. The chance of the Ace is 1 in 50." in heard
    assert "In the row: 3 of Spades. 8 of Spades." in heard
    assert re.search(r"Spades, DEATH: keep 3, next draws 3. Armed. \d+ percent", heard)


def test_hidden_odds_are_not_spoken(start, voice):
    rig, _ = seated(start, voice, "draw 3S", config="odds: false\n")
    rig.press("f3")
    heard = voice.heard()
    assert "The bank has" in heard and not re.search("percent|chance", heard)


def test_a_game_is_played_by_ear_and_the_winner_is_not_told_early(start, voice):
    rig = start("--seed", "3", "--players", "2", config=ON + "speed: 4\n")
    story = play_by_ear(rig, voice.heard)
    state = rig.scene.match.state
    assert state.phase is Phase.OVER
    winner = rig.scene.match.seats[state.winners()[0] - 1].name
    assert re.search(f"Game over.*Counting the piles.*{winner} wins!.*1st place: {winner}", story)


def test_the_tutorial_waits_for_its_captions_and_names_the_buttons(start, voice):
    rig = start(config=ON)
    choose(rig, "tutorial")
    hear_out(rig)
    assert re.search("Collect cards.*Press SPACE to draw", voice.heard())


def test_the_lobby_names_its_seats_its_tools_and_the_letters_of_a_name(start, voice):
    rig = start(config=ON)
    rig.press("q")
    assert "Bolt. Q when ready." in voice.heard()
    rig.press("w")
    assert voice.heard().startswith("Change name.")
    rig.press("q", "w")
    assert "Letter 1: C. Colt." in voice.heard()


def test_a_notice_is_spoken_once(start, voice, tmp_path):
    rig = start(config=ON)
    hear_out(rig)
    rig.stage.host.tell(Notice("unwritable", tmp_path))
    rig.wait(30, dt=0.5)
    assert voice.heard().count("Warning: The disk refused to save") == 1


@pytest.mark.parametrize(
    ("trouble", "advice"), [(Trouble.NO_LIBRARY, "pip install"), (Trouble.NO_VOICE, "espeak-ng")]
)
def test_without_a_voice_the_screen_says_so_once_and_play_goes_on(start, voice, trouble, advice):
    rig, _ = seated(start, voice)
    deal(rig, "last 4H")
    voice.trouble, voice.speaking = trouble, True
    rig.wait(1)
    (notice,) = rig.context.notices
    assert advice in notice
    rig.wait(8, dt=0.2)
    assert not rig.context.notices and len(mode(rig).match.record.moves) > 1


def test_a_kiosk_rests_while_it_waits_and_its_visitors_cannot_switch_speech(start, voice):
    rig = start("kiosk", config=ON)
    assert "PRESS" in voice.heard()
    rig.until(lambda: rig.name == "Demo", dt=1)
    rig.wait(10, dt=0.5)
    assert not voice.heard()
    rig.press("f1")
    assert rig.context.settings.speech


@pytest.mark.slow
def test_every_button_of_every_screen_has_a_name_that_can_be_said(tmp_path, voice):
    (tmp_path / "on.yaml").write_text(ON)
    options = "--config", str(tmp_path / "on.yaml")
    for name, rig in gallery.screens(tmp_path, "800x480", ["Ada", "Bo"], *options):
        screen = rig.scene
        if not isinstance(screen, Screen) or screen.takes_text or screen.label == "Lobby":
            continue
        at = screen.cursor.key
        for button in screen.buttons():
            # The Tour's arrows are for the mouse, as left and right do the same.
            if button.enabled and button.key not in ("earlier", "later"):
                screen.cursor.key = button.key
                reading = screen.read()
                assert re.search(r"\w", aloud(*reading.focus)), (name, button.key)
        screen.cursor.key = at
    heard = voice.heard()
    assert len(heard) > 1000 and not set(heard) & set("♠♥♦♣←↑→↓")
    assert "Co" not in map(unicodedata.category, heard)
