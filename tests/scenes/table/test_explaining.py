"""The table says why things happen, and nothing hides what matters."""

import pytest

from game.play import Match, Record, Seat
from game.play.seats import Member
from game.play.stakes import telling_chance
from game.rules import Rules, Suit
from game.text.message import Message
from game.text.narration import extra_deck
from scenes.table.layout import TableLayout
from tests.scenes.playing import NAMES, deal, mode, moves_of, on_screen, table
from tests.scenes.table.test_guesses import OWN_KEYS, listen


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ("draw 2H, draw 3S, draw 4C", "Those still in share the row: +1 each."),
        ("draw AD, draw 2H", f"The row goes to {NAMES[2]}, who is still in."),
        ("draw 2H", "Too few cards to share, so they go back to the bank."),
    ],
)
def test_a_bust_says_where_the_row_goes(start, moves, said):
    rig = start()
    table(rig, moves)
    deal(rig, "draw AD")
    rig.until(lambda: mode(rig).board.shown.caption)
    assert said in on_screen(rig)


def test_playing_on_says_what_the_joker_becomes(start):
    rig = start()
    table(rig, "draw 5S, draw BJ, draw 7H, draw 9S")
    assert "Play on: joker is ♣" in on_screen(rig)


@pytest.mark.parametrize(("card", "key"), [("AD", "d"), ("4C", "d"), ("4S", "a")])
def test_a_right_guess_does_not_chime_over_a_disaster(start, card, key):
    rig = start()
    table(rig, devices=OWN_KEYS)
    heard = listen(rig)
    rig.press(key)
    deal(rig, f"last {card}")
    rig.until(lambda: mode(rig).flow.guessing.results)
    rig.frame()
    assert mode(rig).flow.guessing.results == {2: True} and "right" not in heard


def test_a_death_can_be_guessed_by_a_tap_while_its_victim_waits(start):
    rig = start()
    table(rig, "last 4S")
    assert any("KEEP?" in line for line in on_screen(rig))
    rig.click(mode(rig).board.layout.head_of_row.center)
    assert mode(rig).flow.guessing.scoreboard.standing == {1: True, 3: True}


@pytest.mark.parametrize(
    ("seats", "decks", "grows_to"), [(3, None, None), (4, None, 2), (8, None, 3), (4, 1, None)]
)
def test_only_a_latecomer_who_adds_a_deck_is_said_to(seats, decks, grows_to):
    match = Match.begin([Seat(f"S{n}", n) for n in range(seats)], Rules(decks=decks), seed=1)
    match.set_waiting([Seat("Late")])
    assert extra_deck(match) == (grows_to and Message("line.extra_deck", decks=grows_to))


def test_the_table_announces_the_deck_after_its_welcome(start):
    rig = start()
    table(rig, devices=("keyboard", "keyboard", "keyboard", "keyboard"), rounds=3)
    rig.press("q")
    assert any("Welcome" in line for line in on_screen(rig))
    rig.wait(4, dt=0.5)
    assert "More players, more cards: the next round has 2 decks." in on_screen(rig)


def test_a_suits_chance_is_shown_only_when_it_matters():
    def chances(moves):
        state = Record(NAMES[:2], moves=moves_of(moves), first=1).state()
        return {suit: n for suit in Suit if (n := telling_chance(state, suit)) is not None}

    assert chances("") == {}
    assert chances("draw 3S, draw 8S") == {Suit.SPADES: 22}
    assert chances(", ".join(f"last {rank}H" for rank in "23456789JQ")) == {Suit.HEARTS: 7}


def test_every_member_of_a_team_feels_its_rumble(start):
    rig = start()
    match, shaken = table(rig), []
    members = Member("A", 0, "pad1"), Member("B", 1, "pad2"), Member("C", 2, "pad2")
    match.replace_seat(1, Seat("Team", members=members))
    rig.context.rumble = lambda device, strength, seconds: shaken.append(device)
    mode(rig).board.cues.rumble(1, 1, 1)
    assert sorted(shaken) == ["pad1", "pad2"]


@pytest.mark.parametrize("size", ["1280x720", "720x1280"])
def test_at_twelve_seats_signs_numbers_and_faces_keep_apart(start, size):
    context = start("--size", size).context
    for place in TableLayout(context.theme, context.style, 12).seats:
        face = place.figure.scale_by(0.6)
        assert face.collidelist([place.sign, place.score, place.pile]) == -1
        assert place.sign.collidelist([place.score, place.pile]) == -1
