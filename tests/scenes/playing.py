"""Ways of playing that the scene tests share."""

from unittest.mock import patch

from game.play import Match, Record, Seat
from game.play.record import MatchNotes
from game.rules import Move, Phase, Rules
from game.solo.restart import is_untouched
from scenes.stage.reading import written_by
from scenes.stage.routes import ToTable
from scenes.stage.scene import Reset

NAMES = ("Ada", "Bo", "Cy", "Di")


def moves_of(text):
    return tuple(Move.parse(move) for move in text.split(", ") if move)


def table(rig, moves="", devices=(None, None, None), rules=None, rounds=1, seed=1, bots=()):
    """Opens the table after these moves, with seat 1 first. Returns the match."""
    seats = tuple(
        Seat(NAMES[look], look, "steady" if look + 1 in bots else None, device)
        for look, device in enumerate(devices)
    )
    played = moves_of(moves)
    notes = MatchNotes("test", seats, rounds)
    record = Record(NAMES[: len(seats)], rules or Rules(jokers=True), played, 1, seed, match=notes)
    match = Match(record, rig.context.store.save if rig.name != "Title" else None)
    rig.stage.go(Reset(ToTable(match)))
    rig.wait(0.5)
    return match


def touch(match):
    """Plays up to and including the first move of seat 1, from which a Quick game is kept."""
    while is_untouched(match.record):
        match.play(match.bot_move())
    return match


def mode(rig):
    return rig.scene.mode


def deal(rig, move):
    """Presses for the acting seat, with the deck stacked so that this card comes."""
    move = Move.parse(move)
    with patch("game.play.match.deal", return_value=move.card):
        rig.press("enter" if move.verb == "last" else "space")


def move_buttons(rig):
    return mode(rig).prompts.buttons(mode(rig).flow.choices)


def tap_a_move(rig, tap, index):
    """Taps the first (0) or the last (-1) of the buttons under the row."""
    tap(move_buttons(rig)[index].box.center)


def waits_for_a_person(rig):
    return bool(mode(rig).flow.choices)


def ready(rig):
    """Runs until a person may press, or the table has gone. Returns whether it is still there."""
    rig.until(lambda: rig.name not in ("Live", "Visit") or waits_for_a_person(rig), seconds=600)
    rig.wait(0.4, dt=0.4)
    return rig.name in ("Live", "Visit")


def play_to_results(rig, draw, last):
    """Everyone calls the third card. `draw` and `last` press for the acting seat."""
    match = mode(rig).match
    while ready(rig):
        moves, state = len(match.record.moves), match.state
        (last if state.phase is Phase.TURN and len(state.row) == 2 else draw)(
            match.seats[state.player - 1]
        )
        assert len(match.record.moves) > moves, f"a press did nothing in {state.phase}"
    assert rig.name == "Results"
    rig.wait(1)
    return match


def steer_to(rig, key, press, cursor=None, buttons=None):
    """Moves a cursor to a button. `press` takes up, down, left or right."""
    cursor, buttons = cursor or rig.scene.cursor, buttons or rig.scene.buttons
    tried = {}
    for _ in range(300):
        here = cursor.at(buttons())
        if here.key == key:
            return
        ways = ("down", "up") if here.step else ("down", "right", "up", "left")
        tried[here.key] = tried.get(here.key, -1) + 1
        press(ways[tried[here.key] % len(ways)])
    raise AssertionError(f"{key} cannot be reached in {rig.name}")


def way_to(rig, key):
    """The buttons to press for this one: the main menu keeps some of them behind More."""
    keys = [button.key for button in rig.scene.buttons()]
    if rig.name != "Menu" or key in keys:
        return [key]
    return ["more" if "more" in keys else "back", key]


def choose(rig, *keys):
    for key in (step for wanted in keys for step in way_to(rig, wanted)):
        steer_to(rig, key, rig.press)
        rig.press("space")


def on_screen(rig):
    """Every text of the next frame."""
    written = written_by(rig.scene.draw) + written_by(rig.stage.host.draw_over)
    return [each.text for each in written]
