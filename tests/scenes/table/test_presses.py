"""One press is one move, and it is the right person's."""

import pygame
import pytest

from game.room.seating import default_seats
from game.rules import Phase, Rules, legal_moves
from scenes.results.programme import Act
from scenes.stage.routes import ToTable
from scenes.stage.scene import Reset
from tests.scenes.playing import choose, deal, mode, move_buttons, on_screen, ready, table
from tools.gallery import match_after


def moves(match):
    return [str(move) for move in match.record.moves]


def test_a_held_key_draws_one_card(start):
    rig = start("--speed", "100")
    match = table(rig)
    for _ in range(40):
        rig.key("space", down=True)
        rig.frame(0.1)
    assert len(moves(match)) == 1


def test_a_press_during_an_animation_only_hurries_it(start):
    rig = start()
    match = table(rig)
    rig.press("space")
    unhurried = rig.until(lambda: mode(rig).board.idle, dt=1 / 60)
    rig.wait(0.4)
    rig.press("space", "space")
    assert rig.until(lambda: mode(rig).board.idle, dt=1 / 60) < unhurried / 2
    assert len(moves(match)) == 2


def test_an_ordinary_draw_is_ready_again_within_0_7_seconds(start):
    rig = start()
    match = table(rig)
    for _ in range(2):
        rig.press("space")
        assert rig.until(lambda: mode(rig).board.idle, dt=1 / 60) <= 0.7 - 2 / 60
    assert len(match.state.row) == 2


def test_the_pause_before_a_reveal_grows_with_the_stakes():
    from scenes.table.animation.dealing import suspense

    assert suspense(row=0, bank=50) < suspense(row=5, bank=50) < suspense(row=5, bank=8)


def test_presses_that_open_or_close_a_scene_draw_nothing(start):
    rig = start("--speed", "100")
    match = table(rig)
    rig.press("escape", "space", "space", "space")
    assert rig.name == "Live" and not moves(match)


def test_a_double_press_cannot_spend_the_next_players_turn(start):
    rig = start("--speed", "100")
    match = table(
        rig,
        "draw 3H, draw 8H, draw 2S, draw 4S, draw 2D, draw 4D, draw 2C, draw 4C",
        (None, None),
        seed=4,
    )
    rig.press("enter")
    rig.wait(0.2, dt=0.02)
    assert mode(rig).board.idle
    before = moves(match)
    rig.press("space")
    assert moves(match) == before
    rig.wait(0.3)
    rig.press("space")
    assert len(moves(match)) > len(before)


def test_only_the_acting_seats_device_moves(start):
    rig = start()
    match = table(rig, devices=("keys1", "keys2", "keyboard"))
    rig.press("space", "enter", "u", "o")
    rig.click(mode(rig).board.layout.prompts.move(-50, 0).center)
    assert not moves(match)
    rig.press("e")
    assert moves(match)[0].startswith("last")


def test_the_prompts_show_the_acting_players_own_keys(start):
    rig = start()
    table(rig, devices=("keys2", "keyboard"))
    assert {"U", "O"} <= set(on_screen(rig))


def test_a_press_shows_in_the_next_frame(start):
    rig = start(config="reduced_motion: true")
    table(rig)
    zone = mode(rig).board.layout.prompts
    before = pygame.image.tobytes(rig.stage.window.surface.subsurface(zone), "RGB")
    rig.press("space")
    assert pygame.image.tobytes(rig.stage.window.surface.subsurface(zone), "RGB") != before


def test_alt_enter_is_fullscreen_and_never_the_last_card(start):
    rig = start()
    match = table(rig)
    rig.key("enter", down=True, mod=pygame.KMOD_LALT)
    rig.frame()
    assert rig.context.settings.fullscreen and not moves(match)
    rig.press("f11")
    assert not rig.context.settings.fullscreen


@pytest.mark.parametrize(
    ("position", "keys", "answer"),
    [
        ("draw 3S, draw 8S, draw 5H, draw BJ", ["space"], "continue"),
        ("draw 3S, draw 8S, draw 5H, draw BJ", ["right", "enter"], "stop S"),
        ("draw 2S, last 3C", ["space"], "give 2"),
        ("draw 2S, last 3C", ["left", "space"], "give 3"),
        ("last 3D", ["left", "space"], "name C"),
        ("draw 3S, draw 8S, draw 5H, draw BJ", ["enter"], "stop S"),
        ("draw 3S, draw 4H, last 3D", ["space"], "name C"),  # the likeliest suit
        ("last 2H, draw 3S, last 3H, last 4C", ["space"], "give 1"),  # the smallest pile
        ("last 2C, give 3, last 5C", ["space"], "give 1"),  # and not the next seat
    ],
)
def test_questions(start, position, keys, answer):
    rig = start()
    match = table(rig, position)
    rig.press(*keys)
    assert moves(match)[-1] == answer


def test_the_last_cards_button_never_plays_on_at_a_joker(start):
    rig = start()
    match = table(rig, "draw 3S, draw BJ, draw 4C, draw 5H, draw BJ", rules=Rules(True, decks=2))
    assert len(legal_moves(match.state)) == 3
    rig.press("enter")
    assert len(moves(match)) == 5
    rig.press("enter")
    assert moves(match)[-1].startswith("stop")


def test_prompts_show_only_when_a_person_can_press_and_are_large_only_for_touch(start):
    rig = start()
    table(rig, bots=(2,))
    small = move_buttons(rig)[0].box
    rig.touch((1, 1))
    assert "DRAW" in on_screen(rig) and move_buttons(rig)[0].box.h > 1.3 * small.h
    deal(rig, "last 2H")
    while mode(rig).board.shown.actor != 3:
        assert not {"DRAW", "LAST CARD", "Hint"} & set(on_screen(rig))
        rig.frame(0.5)


def test_a_gift_goes_to_the_seat_that_is_tapped(start):
    rig = start()
    match = table(rig, "draw 2S, last 3C")
    rig.touch(mode(rig).board.layout.seats[2].cell.center)
    assert moves(match)[-1] == "give 3"


def test_one_press_deals_a_whole_death(start):
    rig = start()
    match = table(rig, "draw 2H, draw 4C, last 3S")
    rig.wait(3)
    assert match.state.phase is Phase.DEATH and not match.state.row
    rig.press("space")
    ready(rig)
    assert match.state.player == 3 and len(moves(match)) == 6


def test_the_opening_deals_itself_and_any_press_skips_it(start):
    slow = start("play", "--players", "12", "--seed", "1")
    assert slow.until(lambda: mode(slow).board.shown.state.phase is Phase.TURN) > 1.5
    dealt = moves(mode(slow).match)
    rig = start("play", "--players", "12", "--seed", "1")
    rig.press("x")
    rig.wait(0.1, dt=0.05)
    assert mode(rig).board.shown.state.phase is Phase.TURN and moves(mode(rig).match) == dealt


def test_the_turn_timer_makes_a_move_and_a_pause_stops_it_without_resetting_it(start):
    rig = start(config="turn_timer: 5")
    match = table(rig)
    rig.wait(2)
    rig.press("escape")
    rig.wait(10)
    rig.press("escape")
    rig.wait(2)
    assert not moves(match)
    rig.wait(0.7)
    assert len(moves(match)) == 1


def test_without_a_timer_the_table_waits(start):
    rig = start()
    match = table(rig)
    rig.wait(200, dt=5)
    assert not moves(match)


def test_a_hint_gives_a_move_and_a_reason_and_plays_nothing(start):
    rig = start()
    match = table(rig)
    rig.press("up")
    assert any("Draw. The row is still too short" in text for text in on_screen(rig))
    assert not moves(match)


def test_a_seat_can_be_handed_to_a_bot_and_taken_back(start):
    rig = start()
    match = table(rig, devices=("keys1", "keyboard"))
    rig.key("s", down=True)
    rig.wait(1)
    rig.key("s", down=False)
    choose(rig, "seat")
    rig.until(lambda: match.state.player == 2)
    assert match.seats[0].away
    rig.press("q")
    assert not match.seats[0].away


def test_hovering_takes_no_seat_back_from_its_bot(start):
    rig = start()
    match = table(rig)
    match.reseat(2, device=None, away=True)
    rig.post(pygame.MOUSEMOTION, pos=mode(rig).board.layout.seats[1].cell.center, touch=False)
    rig.frame()
    assert match.seats[1].away


def test_a_busted_player_cannot_finish_someone_elses_game(start):
    rig = start()
    match = table(rig, "last 2H, draw AD", ("keyboard", "keys1"))
    rig.press("w", "e")
    rig.wait(5)
    assert len(moves(match)) == 2


def test_a_latecomer_joins_at_the_next_round(start):
    rig = start("--speed", "100")
    match = table(rig, "last 2H, draw AD", ("keyboard", "keyboard"), rounds=3)
    rig.press("q", "u", "o")
    assert [seat.device for seat in match.notes.waiting] == ["keys1"] and len(match.seats) == 2
    while ready(rig):
        rig.press("space")
    rig.wait(1)
    rig.press("space")
    assert match.notes.round == 2 and [seat.device for seat in match.seats][2:] == ["keys1"]


def test_busted_players_heckle_at_a_limited_rate_and_never_move(start):
    rig = start()
    match = table(rig, "draw AD, draw 2S, last 3C", ("keys1", "keys2", "keyboard", "keys3"))
    heard = []
    rig.context.audio.play = lambda name, pan=0: heard.append(name)
    chosen = mode(rig).prompts.selected
    rig.press("a", "a", "d", "q", "e")
    rig.wait(1.3)
    rig.press("d")
    assert heard == ["cheer", "deny", "boo"]
    assert len(moves(match)) == 3 and mode(rig).prompts.selected == chosen


def test_left_and_right_on_a_shared_device_stay_for_choosing(start):
    rig = start()
    match = table(rig, "draw AD, last 3D")
    rig.press("right", "space")
    assert moves(match)[-1] == "name H"


def test_when_only_bots_are_left_one_press_skips_to_the_results(start):
    rig = start()
    match = table(rig, "draw AD", bots=(2, 3))
    assert mode(rig).board.pace > 1
    rig.press("enter")
    rig.wait(0.2)
    assert rig.name == "Results" and match.state.phase is Phase.OVER


def test_a_won_game_can_be_finished_fast(start):
    rig = start()
    table(rig, "last 2H, draw AD", (None, None))
    rig.press("up")
    assert rig.until(lambda: rig.name == "Results") < 30


@pytest.mark.parametrize("players", [3, 4, 8, 12])
def test_left_and_right_reach_every_seat_for_a_gift(start, players):
    rig = start()
    rig.stage.go(Reset(ToTable(match_after(default_seats(players, 0), ["last 3C"]))))
    reached = set()
    for _ in range(players - 1):
        rig.press("right")
        reached.add(str(mode(rig).prompts.selected))
    assert reached == {f"give {seat}" for seat in range(2, players + 1)}


def test_a_stray_press_neither_hides_the_winner_nor_leaves_the_results(start):
    rig = start()
    table(rig, "last 2H, draw AD, draw AD", (None, None))
    rig.wait(0.5)
    rig.press("space", "space")
    rig.wait(0.5)
    rig.press("e")
    assert rig.name == "Results" and rig.scene.act in (Act.VERDICT, Act.WINNER, Act.SUMMARY)
