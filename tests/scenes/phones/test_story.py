"""Each phone's page against the big screen. Pages are read as they are sent, without a network."""

import json
from functools import partial
from random import Random
from unittest.mock import patch

import pytest

from game.phones.messages import write_view
from game.rules import Card, Influences, Rules
from game.text.catalogue import catalogue_for
from scenes.kit.text.words import in_words, say
from scenes.results.placings import match_placings
from scenes.results.programme import Act
from scenes.stage.scene import Leave
from tests.scenes.playing import mode, on_screen, table

PHONES = ("phone1", "phone2", "phone3")


@pytest.fixture
def rig(start):
    rig = start("--speed", "1")
    with patch.object(rig.context.room, "is_present", return_value=True):
        yield rig


def page(rig, device, language="en"):
    view = rig.scene.phone_view(device, is_on_top=True)
    return json.loads(write_view(view, partial(in_words, words=catalogue_for(language))))["view"]


def tap(rig, device, label, card=None):
    shown = page(rig, device)
    (key,) = [
        button["key"]
        for button in shown["moves"] + shown["tools"] + shown["actions"]
        if button["label"] == label
    ]
    with patch("game.play.match.deal", return_value=card and Card.parse(card)):
        outcome = rig.scene.phone_view(device, is_on_top=True).button(key).press()
    if isinstance(outcome, Leave):
        rig.stage.go(outcome)


def test_a_card_shows_as_it_turns_over_and_its_outcome_only_later(rig):
    table(rig, "draw 3H, draw 4H", PHONES)
    assert [suit["symbol"] for suit in page(rig, "phone2")["suits"] if suit["armed"]] == ["♥"]
    tap(rig, "phone1", "Draw", "9H")
    shown = mode(rig).board.shown
    while shown.revealed < 3:
        assert [card["rank"] for card in page(rig, "phone2")["row"]] == ["3", "4"]
        rig.frame(0.05)
    assert [card["rank"] for card in page(rig, "phone2")["row"]] == ["3", "4", "9"]
    while shown.piles[0] < 3:
        assert not page(rig, "phone1")["news"]
        rig.frame(0.2)
    rig.until(lambda: mode(rig).flow.choices)
    assert page(rig, "phone1")["news"] == "♥ was armed! ♥: LIFE. You keep the row: +3."


@pytest.mark.parametrize(
    ("moves", "first", "second"),
    [
        ("last 2C, give 2", "♣: GIFT. Bo gets your row of 1.", "Ada gave you the row: +1."),
        ("last 2S", "♠: DEATH. You keep the row: +1.", "Ada hit you with DEATH."),
        ("last 2S, draw 3H", "♠: DEATH.", "You survived DEATH. You keep the row: +1."),
        ("last 2D, name H, draw 3C", "Missed. The row goes back to the bank.", ""),
        ("draw 2H, draw 3C, draw AD", "You drew the Ace, and are busted.", "Ada drew the Ace"),
    ],
)
def test_each_phone_says_what_happened_to_its_own_seat(rig, moves, first, second):
    table(rig, moves, PHONES)
    assert first in page(rig, "phone1")["news"]
    assert second in (page(rig, "phone2")["news"] or "")


def test_news_says_that_it_is_old_once_somebody_else_has_moved(rig):
    table(rig, "last 2H, draw 3C", PHONES)
    assert page(rig, "phone1")["news"] == "Earlier: ♥: LIFE. You keep the row: +1."


def test_a_summon_names_the_wanted_suit_while_its_cards_deal_themselves(rig):
    table(rig, "draw 2H, draw 3C, draw 4H, last 5D", PHONES)
    tap(rig, "phone1", "Name ♣")
    flow = mode(rig).flow
    rig.until(lambda: flow.seen.named, dt=0.05)
    assert not flow.choices and "Find a ♣" in page(rig, "phone1")["note"]


def test_the_hint_has_no_icon_and_help_follows_the_house_rules(rig):
    rules = Rules(ranking="most_cards", influences=Influences(hearts="death"))
    table(rig, "", PHONES, rules)
    tap(rig, "phone1", "Hint")
    shown = page(rig, "phone1")
    assert shown["hint"].isascii() and shown["hint"].startswith(("Draw.", "Call THE LAST CARD."))
    assert sum("advised" in move["tone"] for move in shown["moves"]) == 1
    assert not page(rig, "phone2")["hint"]
    lines = " ".join(line for topic in shown["help"] for line in topic["lines"])
    assert "♥: DEATH." in lines and "busted or not" in lines and "joker" not in lines


def test_a_given_name_is_in_the_phones_language(rig):
    with patch("tests.scenes.playing.NAMES", ("Moon", "Bo", "Cy")):
        table(rig, "", PHONES)
    assert "Mond" in page(rig, "phone2", "de")["title"]
    assert page(rig, "phone2")["title"] == "Moon's turn"


def test_a_phone_resumes_only_a_pause_that_a_phone_began(rig):
    table(rig, "", (*PHONES[:2], None))
    tap(rig, "phone2", "Pause")
    assert rig.name == "Pause"
    tap(rig, "phone2", "Resume")
    assert rig.name == "Live"
    rig.press("escape")
    view = rig.scene.phone_view("phone2", is_on_top=True)
    assert rig.name == "Pause" and not (view and view.button("resume"))


def play_round(rig, random):
    flow, board = mode(rig).flow, mode(rig).board
    while not flow.is_over:
        if flow.choices:
            number = flow.seen.player
            shown = page(rig, PHONES[number - 1])
            assert shown["facts"][0].split()[0] == str(board.shown.piles[number - 1])
            assert [card["rank"] for card in shown["row"]] == [c.rank for c in flow.seen.row]
            flow.choose(number, random.choice(flow.choices))
        rig.scene.update(10)
    rig.until(lambda: rig.name == "Results")


def check_results(rig, match):
    results = rig.scene
    while results.act not in (Act.WINNER, Act.SUMMARY):
        for shown in (page(rig, phone) for phone in PHONES):
            assert shown["title"] == "Counting the piles…" and not shown["standings"]
            assert "Place" not in str(shown["facts"])
        results.update(0.3)
    while results.act is not Act.SUMMARY:
        results.update(0.3)
    rig.wait(2, dt=1)
    what = "round" if not match.over else "game" if match.notes.rounds == 1 else "match"
    first, *others = (each.name for each in results.placings if each.place == 1)
    how = ("won", "tied", "tied_many")[len(others)]
    values = {"name": first, "other": "".join(others), "players": 3, "n": match.notes.round}
    title = say(f"results.{what}_{how}", **values)
    assert title in on_screen(rig)
    placings = match_placings(match)
    for phone, own in zip(PHONES, placings, strict=True):
        shown = page(rig, phone)
        has_won = match.over and own.place == 1
        assert title == (shown["note"] if has_won else shown["title"])
        assert (shown["title"] == "You win!") == has_won
        assert (f"Place {own.place} of 3" in shown["facts"]) == match.over
        best_first = sorted(placings, key=lambda placing: placing.place)
        for line, placing in zip(shown["standings"], best_first, strict=True):
            assert (line["place"], line["name"]) == (placing.place, placing.name)
            assert line["figures"][-1].split()[0] == str(placing.cards)
            assert set(placing.notes) <= set(line["figures"])
            assert line["is_own"] == (placing is own)


MORE = [pytest.param(seed, 1 + seed % 3 * 2, marks=pytest.mark.slow) for seed in range(3, 21)]


@pytest.mark.parametrize(("seed", "rounds"), [(1, 1), (2, 3), *MORE])
def test_every_phones_figures_are_the_big_screens_over_a_whole_match(rig, seed, rounds):
    match, random = table(rig, "", PHONES, rounds=rounds, seed=seed), Random(seed)
    while True:
        play_round(rig, random)
        check_results(rig, match)
        if match.over:
            break
        tap(rig, "phone3", "Next round")
        rig.until(lambda: rig.name == "Live", dt=1)
