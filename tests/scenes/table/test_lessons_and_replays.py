import pytest

from game.play import Record
from game.rules import Phase
from game.text.catalogue import english
from scenes.kit.rects import inset
from scenes.kit.style import BODY
from scenes.kit.text.fonts import Face
from scenes.kit.text.lettering import fit
from scenes.kit.text.words import in_words, say
from scenes.stage.routes import ToReplay
from scenes.stage.scene import Reset
from scenes.table.layout import wide_stage
from tests.cases import slow_but
from tests.scenes.playing import choose, mode, moves_of, on_screen, play_to_results, table
from tools.layout import faults


def learn(rig, answer):
    """Presses what the lesson asks for, after a second's reading. Returns the captions."""
    captions = []
    while rig.name == "Tutorial":
        lesson = mode(rig)
        rig.until(lambda: mode(rig).board.idle)
        rig.wait(1)
        if in_words(*lesson.caption().sentences) not in captions:
            captions.append(in_words(*lesson.caption().sentences))
        if lesson.board.idle and lesson.lesson.line.by_hand:
            asked = "enter" if str(lesson.prompts.advised) == "last" else "space"
            rig.press(answer if len(lesson.choices) == 2 else asked)
    return " ".join(captions)


@pytest.mark.parametrize(("answer", "told"), [("space", "more to lose"), ("enter", "in time")])
def test_the_tutorial_is_offered_once_teaches_all_and_counts_for_nothing(start, answer, told):
    rig = start()
    choose(rig, "tutorial")
    match = mode(rig).board.match
    taught = learn(rig, answer)
    assert "You choose!" in taught and told in taught and match.state.winners() == (1,)
    assert taught.startswith("Collect cards") and "does not bust you" in taught
    assert all(
        word in taught for word in ("LAST CARD", "ARM", "LIFE", "GIFT", "DEATH", "SUMMON", "Ace")
    )
    assert (
        "Ace" in taught[:80]
        and "goes back to the bank" in taught
        and "everyone has busted" in taught
    )
    assert "others share the row" in taught and "Survivors rank first" in taught
    assert 40 < rig.context.time < 80
    assert rig.name == "Live" and not rig.context.store.statistics_so_far()
    assert "tutorial" not in [button.key for button in start().scene.buttons()]


@pytest.mark.parametrize("size", ["640x480", "480x854"])
@pytest.mark.parametrize(
    "code", slow_but(["de"], ["en", "es", "fr", "de", "pt_BR", "ru", "he", "ar"])
)
def test_the_longest_captions_fit(start, code, size):
    rig = start("--size", size, "--language", code, config="larger_text: true")
    choose(rig, "tutorial")
    lesson = mode(rig).lesson
    for caption in ("goal", "choice", "stopped", "spared", "busted", "end"):
        while lesson.line.caption != caption:
            lesson.play()
        rig.wait(1, dt=0.5)
        assert mode(rig).caption().sentences[0].key == f"tutorial.{caption}"
        assert not list(faults(rig))


def test_the_joker_chapter_deals_three_examples(start):
    rig = start()
    choose(rig, "help")
    rig.press("left", "left")
    choose(rig, "lesson")
    rows = []
    while rig.name == "Tutorial":
        rig.wait(0.5)
        state = mode(rig).board.shown.state
        if state.phase is Phase.JOKER and (row := " ".join(map(str, state.row))) not in rows:
            rows.append(row)
        rig.press("space")
    assert rows == ["3S 8S 5H BJ", "3S 8S 4C 9C 5H BJ", "5S BJ 7H 9S"]


def test_the_tutorial_ignores_the_wrong_button_and_can_be_left(start):
    rig = start()
    choose(rig, "tutorial")
    rig.wait(1)
    rig.press("enter")
    assert not mode(rig).board.match.record.moves
    rig.press("escape")
    assert rig.name == "Menu"


def test_a_typed_record_plays_pauses_and_steps_both_ways(start, tmp_path):
    typed = tmp_path / "typed.yaml"
    typed.write_text(
        "format: 1\nplayers: [No, 007]\nfirst: 1\nmoves: [draw 3s, draw TH, last 2♥, draw 4c]\n",
        "utf-8",
    )
    rig = start("replay", str(typed))
    replay = mode(rig)
    rig.until(lambda: replay.playback.position == 1)
    rig.press("space")
    rig.wait(5)
    assert replay.playback.position == 1
    rig.press("right", "right")
    rig.until(lambda: replay.board.idle)
    assert replay.board.shown.piles == [3, 0]
    rig.press("left")
    assert replay.board.shown.piles == [0, 0] and len(replay.board.shown.row) == 2
    rig.press("up", "space")
    rig.until(lambda: not replay.playing)
    assert (replay.playback.position, replay.board.pace, replay.board.names) == (
        4,
        2,
        ["No", "007"],
    )
    assert not (tmp_path / "games").exists()


def test_a_finished_game_appears_in_the_replays_and_the_statistics(start):
    rig = start("play", "--players", "2", "--speed", "100")
    match = play_to_results(rig, lambda seat: rig.press("space"), lambda seat: rig.press("enter"))
    choose(rig, "menu", "stats")
    assert {"Bolt", "Star", str(match.state.pile(1))} <= set(on_screen(rig))
    rig.press("escape")
    choose(rig, "replays", "game0")
    assert mode(rig).playback.moves == match.record.moves


@pytest.mark.parametrize("answer", ["space", "enter"])
def test_continue_restores_a_joker_question_and_the_next_card(start, answer):
    def go_on(rig):
        rig.wait(0.5)
        rig.press("space")
        rig.wait(1.5)
        rig.press(answer)
        return mode(rig).match.record.moves

    position = "draw 3S, draw 8S, draw 5H, draw BJ"
    rig = start()
    match = table(rig, position, rounds=3)
    asked = match.record
    straight = go_on(rig)
    rig.context.store.save(asked)

    rig = start()
    rig.press("space")
    resumed = mode(rig).match
    assert (resumed.state.phase, resumed.seats, resumed.notes.rounds) == (
        Phase.JOKER,
        match.seats,
        3,
    )
    assert go_on(rig) == straight and len(straight) == 6


def test_a_damaged_save_is_set_aside_and_the_player_is_told(start, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves" / "broken.yaml").write_text("format: 1\nplayers: [")
    rig = start()
    assert any("broken" in text and "set aside" in text for text in on_screen(rig))
    assert "continue" not in [button.key for button in rig.scene.buttons()]


def test_a_replay_ends_by_naming_the_winner(start):
    rig = start()
    record = Record(("Ada", "Bo"), moves=moves_of("last 2H, draw AD, draw AD"), first=1)
    rig.stage.go(Reset(ToReplay(record, paused_at=3)))
    assert "Ada won with 1" in on_screen(rig)


def test_a_replay_begins_with_the_first_turn(start):
    rig = start()
    moves = moves_of("draw 2S, draw 3D, last 2H")
    rig.stage.go(Reset(ToReplay(Record(("Ada", "Bo"), moves=moves))))
    assert "Move 2 of 3" in on_screen(rig)
    rig.press("left", "left")
    assert any("Who starts?" in text for text in on_screen(rig))


@pytest.mark.parametrize("size", ["880x624", "1280x720"])
def test_no_lesson_is_in_small_print(start, size):
    style = start("--size", size).context.style
    box = inset(wide_stage(style, 2, has_teams=False).caption, style.px(2), style.px(0.2))
    sizes = style.type_sizes(BODY)
    for key in (key for key in english() if key.startswith(("tutorial.", "teach."))):
        assert fit(say(key, rival="Bull"), Face.HEAVY, sizes, *box.size).px == sizes[0], key
