"""Every screen at its most crowded. The layout test measures them; run this to look at them.

Usage: python -m tools.gallery FOLDER WIDTHxHEIGHT SEATS [more options of the game]
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import cycle
from pathlib import Path

from tools.gallery_descent import descent_screens
from tools.rig import Rig, running  # first: it chooses the SDL drivers

# isort: split
from game.disk.files import Notice
from game.play import Match, Record, Seat
from game.play.flow import Flow
from game.play.record import MatchNotes
from game.room.evening import next_seats
from game.room.room import Player
from game.room.seating import default_seats
from game.rules import Move, Phase, Rules
from game.settings.settings import PhoneSettings
from game.solo.daily import TWISTS, local_today
from game.solo.profile import DayResult, Profile
from game.solo.tour.games import occasion_of
from game.solo.tour.road import read_tour
from scenes.kiosk.host import KioskHost
from scenes.kit.widgets.news import NewsQueue
from scenes.results.evening import Page
from scenes.results.programme import Act
from scenes.stage import routes
from scenes.stage.scene import Pop, Push, Reset

WIDEST_NAMES = [f"{'W' * 11}{letter}" for letter in "ABCDEFGHЖШЩΩ"]
LONG_ROW = [f"draw {rank}{suit}" for rank in "23456789" for suit in "SHDC"]
LONG_ROW += ["draw JH", "draw JS", "draw QS"]
LONG_SEED = 123456789
DEMON_LOSES = 11  # a seed
# The table's pictures: each one's name, and the moves that lead to it.
POSITIONS = {
    "turn": [],
    "long_row": LONG_ROW,
    "joker": ["draw 3S", "draw 8S", "draw RJ", "draw 4C", "draw 9C", "draw 5H", "draw BJ"],
    "gift": [*LONG_ROW[:11], "last KC"],
    "name": [*LONG_ROW[:11], "last KD"],
    "death": [*LONG_ROW[:11], "last KS"],
    "busted": [*LONG_ROW[:23], "draw AD", "draw 10H", "draw KH"],
}


def match_after(seats: Sequence[Seat], moves: Sequence[str], rounds: int = 3) -> Match:
    """Return a match with jokers, in which these moves have been played."""
    notes = MatchNotes("gallery", tuple(seats), rounds)
    played = tuple(map(Move.parse, moves))
    names = tuple(seat.name for seat in seats)
    return Match(Record(names, Rules(jokers=True), played, 1, LONG_SEED, match=notes))


def played_out(match: Match) -> Match:
    """Let bots play the round to its end, and return the match."""
    while match.state.phase is not Phase.OVER:
        match.play(match.bot_move())
    return match


def with_guesses(match: Match, turns: int | None = None) -> Match:
    """Let bots play so many turns, or the whole round, while everyone else guesses."""
    seats = [replace(seat, device=f"pad{n}") for n, seat in enumerate(match.seats, 1)]
    on_own_pads = replace(match.record, match=replace(match.notes, seats=tuple(seats)))
    flow, guessed = Flow(Match(on_own_pads), guesses=True), set()
    while not flow.is_over:
        for seat in flow.seen.seats:
            flow.guess(seat, keeps=(seat + flow.guessing.turn) % 3 > 0)
        guessed.add(flow.guessing.turn)
        if turns and len(guessed) > turns and flow.choices and flow.seen.row:
            break
        if not flow.choose(flow.seen.player, flow.match.bot_move()):
            flow.update(1)
        flow.take_moves()
        flow.caught_up()
    return Match(replace(flow.match.record, match=match.notes))


def ceremony(rig: Rig, match: Match, name: str, acts: Sequence[Act] = tuple(Act)) -> Iterator[str]:
    """Stop in each of these acts of the match's ending, and yield the picture's name."""
    rig.stage.go(Push(routes.ToResults(match)))
    yield from acts_of(rig, name, acts)


def acts_of(rig: Rig, name: str, acts: Sequence[Act]) -> Iterator[str]:
    """Stop in each of these acts of the ceremony that has just begun."""
    for act in Act:
        if rig.scene.act is act and act in acts:
            rig.frame(2 if act is Act.SUMMARY else 0.35)
            yield name if act is Act.SUMMARY else f"{name}_{act.name.lower()}"
        while rig.scene.act is act and act is not Act.SUMMARY:
            rig.scene.update(0.02)  # without drawing, which would be slow


def vote_screen(rig: Rig, teams: Sequence[Seat]) -> Iterator[str]:
    """Stop while a team is split over its choice."""
    devices = cycle(("keys1", "keys2", "keys3", "keys4"))
    seats = [
        replace(team, members=tuple(each._replace(device=next(devices)) for each in team.members))
        for team in teams
    ]
    rig.stage.go(Reset(routes.ToTable(Match.begin(seats, Rules(), seed=LONG_SEED))))
    flow = rig.scene.mode.flow
    rig.until(lambda: flow.choices, dt=0.5)
    for member, move in zip(seats[flow.seen.player - 1].members, flow.choices, strict=False):
        flow.choose(flow.seen.player, move, device=member.device)
    rig.wait(1, 0.5)
    yield "vote"


def evening_screens(rig: Rig, names: Sequence[str]) -> Iterator[str]:
    """Stop at a party's results, and then at each screen of an evening, with teams if it can."""
    context, room, evening = rig.context, rig.context.room, rig.context.evening
    before = room.players
    room.players = [Player(name, n % 12, own_device="keyboard") for n, name in enumerate(names)]

    def game(seed: int) -> Match:
        seats = next_seats(evening.now, room, context.settings.teams)
        return played_out(Match(evening.next_match(seats, Rules(), seed).record))

    rig.frame()
    seats = next_seats(evening.now, room, context.settings.teams)
    if seats[0].members:
        yield from vote_screen(rig, seats)
    party = played_out(Match.begin(seats, Rules(), seed=LONG_SEED))
    yield from ceremony(rig, party, "party", [Act.WINNER, Act.SUMMARY])
    rig.click(rig.button("details"))
    rig.frame(1)
    yield "party_details"
    evening.begin(3)
    for seed in range(3):
        match = game(seed)
        deeds = cycle(("right_guess", "draw", "last", "first_vote", "outvoted", "cheer", "boo"))
        done = {(name, next(deeds)): 1 + (n + seed) * 5 % 13 for n, name in enumerate(names)}
        evening.note_deeds(match.notes.id, Counter(done))
        evening.count(match.record)
        rig.stage.go(Reset(routes.ToEvening()))
        if seed == 1:
            rig.until(lambda: rig.scene.page is Page.TABLE)
            for page in (Page.TABLE, Page.TWIST, Page.SEATS):
                rig.wait(1.5, 0.5)
                assert rig.scene.page is page
                yield f"evening_{page.name.lower()}"
                if page is not Page.SEATS:  # not by a key, as only one device may pick the twist
                    rig.scene.buttons()[0].press()
    rig.until(lambda: rig.name == "Podium")
    yield from acts_of(rig, "podium", [Act.VERDICT, Act.WINNER, Act.SUMMARY])
    room.players = before


def game_screens(rig: Rig, names: Sequence[str]) -> Iterator[str]:
    """Stop at each screen of the ordinary game, and yield its name."""

    def visit(name: str, route: routes.Route, seconds: float = 0.5) -> str:
        rig.stage.go(Push(route))
        rig.wait(seconds, seconds / 2)
        return name

    def home() -> None:
        rig.stage.go(Reset(routes.ToHome()))
        rig.wait(2, 1)

    context = rig.context
    people = default_seats(len(names), bots=0)
    seats = [replace(seat, name=name) for seat, name in zip(people, names, strict=True)]
    home()
    yield "menu"
    yield visit("replays_empty", routes.ToReplays())
    context.room.players = [Player(seat.name, seat.look) for seat in seats]
    yield visit("lobby", routes.ToLobby("keyboard"))
    rig.press("up", "q", "w", "q")  # one opens its tools; another joins, and starts on its name
    rig.wait(0.1)
    yield "lobby_spelling"
    context.phones.switch_on(PhoneSettings(address="127.0.0.1", port=0), files=dict)
    context.phones.wait()
    yield visit("lobby_phones", routes.ToLobby("keyboard"))
    context.phones.switch_off()
    yield visit("naming", routes.ToNaming(names[0], ()))
    yield visit("guesses", routes.ToTable(with_guesses(match_after(seats, ()), turns=5)))
    sharing = [replace(seat, device="keys1") for seat in seats]
    yield visit("handover", routes.ToTable(match_after(sharing, ())))
    for name, moves in POSITIONS.items():
        match = match_after(seats, moves)
        yield visit(name, routes.ToTable(match))
    rig.stage.host.tell(Notice("unwritable", Path("saves")))
    yield visit("pause", routes.ToPause(match, "keyboard"))
    context.notices.clear()
    match.reseat(2, device="pad1", away=False)
    yield visit("unplugged", routes.ToUnplugged(match, 2))
    home()
    own_bot = replace(seats[1], bot="steady", own_bot="my_bots.first_try:careful")
    yield visit("missing_bot", routes.ToTable(match_after([seats[0], own_bot], moves=())))
    home()
    match = played_out(context.new_match(seats, rounds=3, seed=1))
    yield from ceremony(rig, match, "standings", [Act.WINNER, Act.SUMMARY])
    one_round = with_guesses(context.new_match(seats, Rules(), rounds=1, seed=LONG_SEED))
    context.store.save(one_round.record)
    yield from ceremony(rig, one_round, "results")
    all_tied = match_after(seats, ["draw AD"] * len(seats), rounds=1)
    yield from ceremony(rig, all_tied, "tie", [Act.WINNER])
    yield from evening_screens(rig, names)
    visit("review", routes.ToReview(match.record))
    rig.until(lambda: rig.scene.complete)
    yield "review"
    yield visit("retry", routes.ToRetry(match_after(seats, ["draw 2H"]).record, [1]))
    yield visit("replay", routes.ToReplay(match.record))
    yield visit("tutorial", routes.ToTutorial())
    context.room.players = [Player(seat.name, seat.look, own_device="keys1") for seat in seats]
    context.room.lobby_teams = []
    visit("teach_us", routes.ToTeachUs())
    rig.until(lambda: rig.scene.mode.choices, dt=0.5)
    yield "teach_us"
    home()
    yield "menu_continue"
    rig.press("escape")
    yield "menu_more"
    yield visit("replays", routes.ToReplays())
    yield visit("statistics", routes.ToStatistics())
    yield from solo_screens(rig, names, every_twist=context.settings.larger_text)
    yield from tour_screens(rig, every_table=context.settings.larger_text)
    yield from descent_screens(rig)
    home()
    yield visit("options", routes.ToOptions())
    yield visit("languages", routes.ToLanguages())
    yield visit("controls", routes.ToControls())
    yield visit("houserules", routes.ToHouseRules())
    visit("help", routes.ToHelp(Rules(), lessons=True))
    for page in range(rig.scene.pages):
        yield f"help_{page + 1}"
        rig.press("left" if rig.scene.mirrored else "right")


def solo_screens(rig: Rig, names: Sequence[str], every_twist: bool) -> Iterator[str]:
    """Stop at the quick game, the daily deal and a player's page, as someone who plays daily."""

    def visit(name: str, route: routes.Route) -> str:
        rig.stage.go(Reset(route))
        rig.wait(1, 0.25)
        return name

    context, today = rig.context, local_today()
    days = [today - timedelta(days_ago) for days_ago in range(2 * len(TWISTS))]
    results = {day: DayResult(1 + day.day % 3, 4, 23, False, False, "") for day in days[::2]}
    context.progress.add(Profile(context.player.name, days=results, streak_days=frozenset(days)))
    yield visit("quick_game", routes.ToQuickGame())
    yield visit("player", routes.ToPlayer())
    for day in days if every_twist else days[:2]:
        yield visit(f"calendar_{(today - day).days}", routes.ToCalendar(day))
    visit("calendar", routes.ToCalendar(today))
    rig.click(rig.button("share"))
    yield "calendar_copied"
    for name, day in (("daily_opening", today), ("daily_warning", today + timedelta(1))):
        now, context.time = context.time, 0  # only a game that opens with the deal introduces it
        rig.stage.go(Reset(routes.ToDaily(day)))
        context.time = now
        rig.wait(0.5, 0.25)
        yield name
    yield visit("menu_with_progress", routes.ToHome())
    visit("profile", routes.ToProfile(names[0]))
    rig.until(lambda: not rig.scene.is_working)
    rig.click(rig.button("close_shave"))  # it has the longest description
    yield "profile"
    context.progress.add(Profile(names[1]))
    yield visit("profile_editing", routes.ToProfileEditing(names[0]))
    rig.click(rig.button("merge0"))
    yield "question_merge"
    for rounds, occasion in ((1, f"daily {today}"), (3, None)):
        seats = [context.player, *(Seat(name, look) for look, name in enumerate(names[1:3], 1))]
        context.new_match(seats, rounds=rounds, occasion=occasion).save_again()
    visit("unfinished", routes.ToUnfinished())
    context.store.flush()
    rig.frame()
    yield "unfinished"
    rig.click(rig.button("discard1"))
    yield "question_discard"


def tour_screens(rig: Rig, every_table: bool) -> Iterator[str]:
    """Stop at the Tour's screens, as a player who is half way along the road."""

    def visit(name: str, route: routes.Route, seconds: float = 0.5) -> str:
        rig.stage.go(Reset(route))
        rig.wait(seconds, seconds / 2)
        return name

    context, tour = rig.context, read_tour()
    name = context.player.name
    yield visit("tour_start", routes.ToTour())
    for index, stop in enumerate(tour.road[:11]):
        context.progress.add(Profile(name, stars={stop.name: frozenset(range(index % 2, 3))}))
    context.progress.wear(name, "propeller")
    context.progress.choose_card_back(name, "waves")
    yield visit("wardrobe", routes.ToWardrobe())
    context.store.folder.places.tables.mkdir(exist_ok=True)
    (context.store.folder.places.tables / "my table.yaml").write_text(
        "rivals: [kat]\ngoals: {row: 5, pile: 9}"
    )
    yield visit("tour_mistake", routes.ToTour("my table"))
    for stop in tour.road if every_table else tour.road[7::8]:
        yield visit(f"tour_{stop.name}", routes.ToTour(stop.name))
    table = tour.road[-1].table
    seats = table.seats(context.player)
    match = context.new_match(seats, table.rules, 1, DEMON_LOSES, occasion_of(table))
    yield visit("tour_table", routes.ToTable(match))
    yield visit("tour_pause", routes.ToPause(match, "keyboard"))
    before = {stop.name: frozenset({0, 1}) for stop in tour.road[:-1]}
    yield visit("tour_ending", routes.ToStars(played_out(match), before), seconds=12)
    rig.stage.go(Pop())
    rig.wait(4, 1)
    assert rig.name == "Stars"
    yield "tour_stars"


def kiosk_screens(rig: Rig, seats: int) -> Iterator[str]:
    """Stop at each screen of the kiosk, and yield its name."""
    rig.wait(2, 1)
    yield "kiosk_title"
    rig.press("space")
    rig.wait(0.5)
    rig.press("space")
    yield "kiosk_walk_up"
    opened = match_after(default_seats(seats, seats - 1), ["draw 2S", "last 3H"], rounds=1)
    match = played_out(Match(replace(opened.record, rules=rig.context.settings.rules)))
    rig.stage.go(Reset(routes.ToInitials(match)))
    rig.wait(1, 0.5)
    yield "kiosk_initials"
    rig.press("space", "space", "space")
    rig.wait(4, 1)
    yield "kiosk_thanks"
    rig.press("space")
    rig.wait(1, 0.5)
    yield "kiosk_scores"
    rig.stage.go(Reset(routes.ToDemo()))
    rig.wait(1, 0.5)
    yield "kiosk_demo"
    rig.stage.go(Push(routes.ToOperator()))
    rig.wait(1, 0.5)
    yield "kiosk_operator"
    rig.stage.go(Push(routes.ToStrike()))
    rig.wait(1, 0.5)
    yield "kiosk_strike"
    rig.stage.go(Push(routes.ToClaims()))
    rig.wait(1, 0.5)
    yield "kiosk_claims"
    assert isinstance(rig.stage.host, KioskHost)
    rig.type(next(iter(rig.stage.host.visits.high_scores.values())).claim)
    yield "kiosk_claim_found"
    rig.stage.go(Reset(routes.ToResults(match)))
    rig.until(lambda: rig.scene.buttons(), dt=1)
    rig.wait(2, 1)
    yield "kiosk_results"


def screens(
    data: Path, size: str, names: Sequence[str], *options: str
) -> Iterator[tuple[str, Rig]]:
    """Run the game and then the kiosk. At each screen, yield its name and the rig that shows it."""
    with running(data, "--size", size, *options) as rig:
        for name in game_screens(rig, names):
            rig.context.news = NewsQueue()  # what these games earn would cover the screens
            yield name, rig
    with running(data, "kiosk", "--size", size, "--players", str(len(names)), *options) as rig:
        yield from ((name, rig) for name in kiosk_screens(rig, len(names)))


def main(folder: str, size: str, seats: str, *options: str) -> None:
    """Save a picture of every screen in the folder."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        for name, rig in screens(Path(data), size, WIDEST_NAMES[: int(seats)], *options):
            rig.stage.window.photograph(Path(folder) / f"{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
