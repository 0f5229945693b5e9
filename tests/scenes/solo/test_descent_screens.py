"""The Descent, played through its screens."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from game.rules import Card, Suit
from game.solo.descent.charms import shipped_charms
from game.solo.descent.run import Stage
from game.storage.records import read_record
from game.text.narration import situation
from scenes.kit.text.words import in_words
from scenes.stage.routes import ToDescent, ToReplays, ToRun
from scenes.stage.scene import Reset
from tests.scenes.flashes import FlashMeter
from tests.scenes.phones.test_party import join, press, scan, tap, until
from tests.scenes.playing import choose, deal, mode, moves_of, on_screen
from tests.scenes.speech.listening import fake_voice, hear_out
from tools.rig import running

CHARMS = {charm.name: charm for charm in shipped_charms()}
HAND = tuple(CHARMS[name] for name in ("hat_trick", "sweetheart", "herald", "reaper", "snowball"))
START = ("descent", "--seed", "1", "--size", "640x480")
PHONES_ON = "phones: {enabled: true, address: 127.0.0.1, port: 0}"


@pytest.fixture
def rig(tmp_path):
    with running(tmp_path, *START) as rig:
        wait_for_turn(rig)
        yield rig


def wait_for_turn(rig):
    rig.until(lambda: rig.name == "Descent" and mode(rig).choices, dt=0.25)
    rig.wait(0.5, 0.5)


def go_on_with(rig, target=None, **changes):
    store = rig.context.descent
    table = store.run.table._replace(target=target or store.run.table.target)
    store.save(replace(store.run, table=table, **changes))
    rig.stage.go(Reset(ToRun()))
    rig.wait(1, 0.5)


def draw_two(rig):
    for move in ("draw 2S", "draw 3H"):
        deal(rig, move)
        wait_for_turn(rig)


def test_an_armed_tile_shows_both_scores_where_they_differ(rig):
    go_on_with(rig, target=5000, charms=(CHARMS["tripwire"],))
    for move in ("draw 2H", "draw 3H"):
        deal(rig, move)
        wait_for_turn(rig)
    sheet = mode(rig).board.sheet
    called = sheet.prospects()[Suit.HEARTS]
    shown, spoken = on_screen(rig), " ".join(rig.scene.read().text)
    deal(rig, "draw 9H")
    rig.until(lambda: sheet.score)
    assert sheet.score > called
    assert f"+{called}" in shown
    assert f"♥ with no call: +{sheet.score}." in " ".join(shown)
    assert f"♥ LIFE +{called}." in spoken
    assert f"♥ with no call: +{sheet.score}." in spoken


def test_no_caption_says_that_piles_decide(rig):
    moves = moves_of("last 2H, draw AD")
    go_on_with(rig, target=5000, moves=moves)
    assert situation(mode(rig).flow.seen, ["Ada", "Bo"], True)
    assert mode(rig).caption() is None


def test_a_phone_plays_a_table_and_every_choice_after_it(start):
    rig = start(*START, config=PHONES_ON)
    wait_for_turn(rig)
    store, phone = rig.context.descent, scan(rig)
    assert not phone.view["moves"]
    phone.send(do="join", name="Ada", look=0)
    go_on_with(rig, target=1, charms=HAND)
    tap(rig, phone, "Hint")
    until(rig, lambda: "1 to go" in phone.view["hint"])
    assert phone.view["facts"] == ["Score: 0 of 1", "Lives: 3"]
    tap(rig, phone, "Pause")
    tap(rig, phone, "Resume")
    with patch("game.play.match.deal", return_value=Card.parse("9H")):
        tap(rig, phone, "The last card")
    rig.until(lambda: rig.name == "Offer", dt=0.5)
    taken = store.run.offer[0]
    first_tap = until(rig, lambda: phone.button(in_words(taken.title)))["key"]
    press(rig, phone, first_tap)
    press(rig, phone, first_tap)
    tap(rig, phone, "Herald")
    assert store.run.charms[:4] == (*HAND[:2], taken, HAND[3])
    door = store.run.doors[1]
    tap(rig, phone, in_words(door.twist.title))
    assert store.run.table == door
    go_on_with(rig, stage=Stage.LOST)
    tap(rig, phone, "New run")
    assert not store.run.is_over


def test_a_guests_phone_only_watches_somebody_elses_run(start):
    rig = start(*START, config=PHONES_ON)
    wait_for_turn(rig)
    store, ada, bolt = rig.context.descent, join(rig, "Ada", look=1), join(rig, "")
    late = until(rig, lambda: ada.button("The last card"))["key"]
    rig.press("up")
    press(rig, ada, late)
    assert not store.run.moves
    for stage in (Stage.PLAYING, Stage.LOST):
        go_on_with(rig, stage=stage)
        until(rig, lambda: ada.view["title"] == bolt.view["title"] == "Bolt is playing the Descent")
        assert not any(p.view[kind] for p in (ada, bolt) for kind in ("moves", "actions", "tools"))
    rig.stage.go(Reset(ToDescent()))
    rig.frame()
    choose(rig, "player", "name1")
    tap(rig, ada, "Depth 1")
    assert store.of("Ada").unfinished
    assert store.of("Bolt").run.is_over
    assert not bolt.button("Depth 1")


def test_the_last_table_has_nowhere_to_go_on_to(rig):
    store = rig.context.descent
    store.save(replace(store.run, table=store.run.table._replace(number=9)))
    go_on_with(rig, target=50)
    assert "Score 50 to beat the demon." in on_screen(rig)


def test_a_row_scores_what_its_tile_promised_and_never_sooner(rig):
    go_on_with(rig, target=5000, charms=HAND[:2])
    draw_two(rig)
    points = round((6 + 2 * CHARMS["sweetheart"].amount) * CHARMS["hat_trick"].amount)
    assert f"+{points}" in on_screen(rig)
    deal(rig, "last 9H")
    score = mode(rig).board.score
    rig.until(lambda: len(score.counts) == 5)
    assert {"0 / 5000", "+1", "+2", "+3", str(points)} <= set(on_screen(rig))
    rig.until(lambda: f"{points} / 5000" in on_screen(rig))


def test_the_target_ends_the_table_at_once_and_files_it(rig, tmp_path):
    go_on_with(rig, target=6)
    draw_two(rig)
    deal(rig, "last 9S")  # a DEATH, which the rival never has to face
    rig.until(lambda: rig.name == "Offer", seconds=8, dt=0.25)
    [game] = (path for path in (tmp_path / "descent").rglob("*") if path.is_file())
    assert len(read_record(game).moves) == 3
    rig.stage.go(Reset(ToReplays()))
    rig.wait(1, 0.5)
    assert [button.key for button in rig.scene.buttons()] == ["back"]


def test_a_bust_costs_a_life_and_a_press_that_hurries_it_takes_no_charm(rig):
    deal(rig, "draw AD")
    while rig.name == "Descent":
        rig.press("space")
        rig.frame(0.1)
    rig.press("space")
    run = rig.context.descent.run
    assert (run.stage, run.lives, run.charms) == (Stage.PICKING, 2, ())


def test_a_full_hand_gives_one_up_and_the_doors_wait_for_the_disk(rig):
    go_on_with(rig, stage=Stage.PICKING, picks_left=1, charms=HAND, results=("reached",))
    store = rig.context.descent
    taken = store.run.offer[1]
    rig.touch(rig.button("charm1"))
    rig.wait(0.5, 0.5)
    with patch.object(store, "is_kept", return_value=False):
        rig.touch(rig.button("charm3"))
        rig.wait(1, 0.5)
        assert rig.name == "Offer"
    rig.frame()
    assert rig.name == "Doors"
    assert store.run.charms == (*HAND[:3], taken, HAND[4])


def test_the_command_goes_on_where_the_run_was_left(tmp_path):
    with running(tmp_path, *START) as rig:
        wait_for_turn(rig)
        draw_two(rig)
    with running(tmp_path, *START) as rig:
        wait_for_turn(rig)
        assert [str(sprite.card) for sprite in mode(rig).board.shown.row] == ["2S", "3H"]


def test_pausing_lists_the_charms_and_can_give_up(rig):
    go_on_with(rig, charms=HAND)
    first = rig.context.descent.run.id
    rig.press("escape")
    assert any(text.endswith("for each ♥.") for text in on_screen(rig))
    choose(rig, "give_up", "yes")
    rig.wait(2, 0.5)
    assert rig.name == "RunEnd"
    rig.press("space")
    wait_for_turn(rig)
    assert rig.context.descent.run.id != first


def test_a_mistake_in_own_charms_is_shown_and_does_not_stop_play(tmp_path):
    (tmp_path / "charms.yaml").write_text("mine: {points: lots, sentence: More.}")
    with running(tmp_path, *START) as rig:
        rig.wait(0.5, 0.25)
        assert any("charms.yaml" in text for text in on_screen(rig))
        rig.press("space")
        wait_for_turn(rig)


def test_a_table_can_be_followed_by_ear(tmp_path, monkeypatch):
    voice = fake_voice(monkeypatch)
    (tmp_path / "settings.yaml").write_text("speech: true")
    with running(tmp_path, *START) as rig:
        wait_for_turn(rig)
        go_on_with(rig, target=12, charms=HAND[:1])
        for move in ("draw 2S", "draw 3H", "last 9H"):
            wait_for_turn(rig)
            hear_out(rig)
            deal(rig, move)
        rig.until(lambda: rig.name == "Offer", dt=0.5)
        hear_out(rig)
        heard = voice.heard()
        for words in ("Score 12", "LIFE +24", "Hat Trick", "24 of 12", "reached", "Take a charm"):
            assert words in heard
        for words in ("Table 1 of 9, against", "The usual rules", "GIFT +0", "Choices: 3"):
            assert words in heard


def test_speech_tells_of_a_gift_and_never_of_a_lead_in_piles(start, monkeypatch):
    voice = fake_voice(monkeypatch)
    rig = start(*START, config="speech: true")
    wait_for_turn(rig)
    with patch("game.play.match.deal", side_effect=map(Card.parse, ("2C", "AD"))):
        rig.press("enter")
        rig.until(lambda: 2 in mode(rig).flow.seen.out, dt=0.5)
    hear_out(rig)
    heard = voice.heard()
    assert "scores nothing" in heard
    remark = situation(mode(rig).flow.seen, mode(rig).board.names, False)
    assert in_words(remark) not in heard


def test_speech_offers_no_call_while_a_suit_is_to_be_named(start, monkeypatch):
    voice = fake_voice(monkeypatch)
    rig = start(*START, config="speech: true")
    wait_for_turn(rig)
    with patch("game.play.match.deal", return_value=Card.parse("2D")):
        rig.press("enter")
        rig.until(lambda: mode(rig).flow.seen.row and mode(rig).choices, dt=0.5)
    hear_out(rig)
    heard = voice.heard().partition("Diamonds: SUMMON")[2]
    assert "Name a suit" in heard and "A call scores" not in heard


def test_a_press_while_the_offer_is_read_takes_no_charm(start, monkeypatch):
    voice = fake_voice(monkeypatch)
    rig = start(*START, config="speech: true")
    wait_for_turn(rig)
    go_on_with(rig, stage=Stage.PICKING, picks_left=1, results=("reached",))
    rig.press("space")
    assert not rig.context.descent.run.charms
    rig.wait(1, 0.5)
    rig.press("space")
    hear_out(rig)
    [charm] = rig.context.descent.run.charms
    assert f"{in_words(charm.title)}. Chosen." in voice.heard()


def test_a_run_is_measured_against_the_best_one(rig):
    go_on_with(rig, target=1, moves=moves_of("draw 2H, last 3H"))
    rig.until(lambda: rig.name == "Offer", dt=0.5)
    go_on_with(rig, stage=Stage.LOST, results=("reached", "busted"))
    assert "Your best run!" in on_screen(rig)
    rig.context.descent.begin()
    go_on_with(rig, stage=Stage.LOST)
    assert "Best run: 3" in on_screen(rig)


@pytest.mark.slow
def test_draw_alone_plays_a_run_and_starts_the_next_within_the_flash_limit(rig):
    go_on_with(rig, charms=HAND)
    store, meter = rig.context.descent, FlashMeter()
    first = store.run.id
    while store.run.id == first:
        assert rig.context.time < 1800
        rig.press("space")
        for _ in range(5):
            rig.frame(0.05)
            meter.look(rig)
    assert meter.most_in_a_second <= 6
