"""The ceremony, judged by what it shows."""

from dataclasses import replace

import pygame
import pytest

from game.play import Match, Seat
from game.play.seats import Member
from game.play.story import story_of
from game.room import playing
from game.room.seating import default_seats
from game.room.teams import team_seats
from game.rules import Phase, Rules
from scenes.kit.pen import Pen
from scenes.kit.text.words import say
from scenes.results.chart import draw_chart
from scenes.results.programme import Act, programme
from scenes.results.scene import Results
from scenes.stage.canvas import Canvas
from scenes.stage.routes import ToHome, ToResults
from scenes.stage.scene import Reset
from tests.scenes.playing import NAMES, choose, deal, on_screen, ready, table
from tools.gallery import match_after, played_out

SMALL = "--size", "640x480"


def seats_for(players):
    return [Seat(NAMES[look], look) for look in range(players)]


def everyone_busts_with(*piles, rounds=1):
    """A round in which each seat gains so many cards, a turn for each, and then all bust."""
    moves, hearts = [], iter(f"{rank}H" for rank in ("A", *range(2, 11), "J", "Q", "K"))
    spare = iter(f"{rank}{suit}" for rank in range(2, 11) for suit in "SC")
    for pile in piles:
        moves += [f"draw {next(spare)}" for _ in range(pile - 1)] + [f"last {next(hearts)}"]
    match = match_after(seats_for(len(piles)), moves + ["draw AD"] * len(piles), rounds)
    assert match.state.phase is Phase.OVER and tuple(map(len, match.state.piles)) == piles
    return match


def survivor_beats_a_bigger_pile():
    """The first game in which Ada busts with more cards than Bo, who survives."""
    for seed in range(500):
        match = played_out(Match.begin(seats_for(2), Rules(), 1, seed, None))
        if match.state.winners() == (2,) and match.state.pile(2) < match.state.pile(1):
            return match
    raise AssertionError("no such game")


def show(rig, match):
    rig.stage.go(Reset(ToResults(match)))
    return rig


def texts_until_the_buttons(rig, monkeypatch, dt=0.3):
    shown = []
    while not rig.scene.buttons():
        rig.frame(dt)
        shown.append(on_screen(rig))
    return shown


def test_places_come_from_last_to_first_then_the_winner_then_the_chart(start, monkeypatch):
    rig = show(start(*SMALL), everyone_busts_with(3, 6, 2, 5))
    shown = texts_until_the_buttons(rig, monkeypatch)

    def first(text):
        return next(frame for frame, texts in enumerate(shown) if text in texts)

    order = ["4th place: Cy", "3rd place: Ada", "And the winner is…", "1st", "Bo wins!"]
    frames = [first(text) for text in (*order, "Piles, turn by turn")]
    assert frames == sorted(set(frames))
    assert first("2nd") == first("1st") == first("6") == first("5")
    assert first("4th") == first("2") < first("3rd") == first("3")
    assert not any("busted" in text for texts in shown for text in texts)


def test_no_pixel_gives_the_order_away_before_its_moment(start):
    rig = start(*SMALL, config="reduced_motion: true")

    def film(*piles):
        show(rig, everyone_busts_with(*piles)).wait(0.4)
        frames = {}
        while rig.scene.act is not Act.WINNER:
            picture = pygame.image.tobytes(rig.stage.window.surface, "RGB")
            frames.setdefault(rig.scene.act, []).append(hash(picture))
            rig.frame(0.2)
        return frames

    one, best_two_swapped, reversed_ = film(3, 6, 2, 5), film(3, 5, 2, 6), film(5, 2, 6, 3)
    assert one[Act.ENTRANCE] == reversed_[Act.ENTRANCE]
    assert one[Act.PLACE] != reversed_[Act.PLACE]
    for act in (Act.ENTRANCE, Act.PLACE, Act.SUSPENSE):
        assert one[act] == best_two_swapped[act]
    assert one[Act.VERDICT] != best_two_swapped[Act.VERDICT]


def test_a_survivor_who_beats_a_bigger_pile_is_explained(start, monkeypatch):
    match = survivor_beats_a_bigger_pile()
    shown = texts_until_the_buttons(show(start(*SMALL), match), monkeypatch)
    reason = f"Ada had {match.state.pile(1)} but busted. Bo survived, and ranks higher."
    for texts in shown:
        assert (reason in texts) == ("Bo wins!" in texts)
        assert "busted" not in texts or "1st" in texts
    assert "busted" in shown[-1] and reason in shown[-1]


@pytest.mark.parametrize(
    ("players", "rounds", "sentence"),
    [
        (2, 1, "Ada & Bo share the win!"),
        (3, 1, "3 players share the win!"),
        (2, 3, "Ada & Bo share round 1!"),
        (3, 3, "3 players share round 1!"),
    ],
)
def test_a_tie_is_announced(start, players, rounds, sentence):
    rig = show(start(*SMALL), match_after(seats_for(players), ["draw AD"] * players, rounds))
    rig.until(lambda: rig.scene.act is Act.WINNER, dt=0.5)
    assert sentence in on_screen(rig)


def test_twelve_can_share_the_win(start):
    seats = default_seats(12, bots=0)
    rig = show(start(*SMALL), match_after(seats, ["draw AD"] * 12, rounds=1))
    rig.until(lambda: rig.scene.act is Act.WINNER, dt=0.5)
    assert {seat.name for seat in seats} < set(on_screen(rig))


def test_a_round_in_a_match_ends_on_the_score(start, monkeypatch):
    rig = show(start(*SMALL), everyone_busts_with(2, 4, rounds=3))
    last = set(texts_until_the_buttons(rig, monkeypatch)[-1])
    score = "The match after round 1 of 3: most rounds, then most cards"
    assert {"Bo takes round 1!", score, "1 round", "0 rounds"} < last
    assert "Next round" in last


def test_an_award_keeps_its_number_apart_from_a_numbered_name(start):
    seats = [Seat("Bull 2", 0), Seat("Bull", 1)]
    moves = ["draw 2S", "draw 2C", "last 2H", "draw AD", "draw AD"]
    rig = show(start(*SMALL), match_after(seats, moves, rounds=1))
    rig.until(rig.scene.buttons, dt=0.5)
    rig.wait(2, dt=0.5)
    assert "Bull 2: 3 cards" in on_screen(rig)


def test_no_seed_is_shown_where_the_deal_cannot_be_asked_for_again(start, monkeypatch):
    rig = start(*SMALL)
    rig.stage.scenes[-1] = Results(rig.context, everyone_busts_with(2, 4), onward=ToHome())
    last = texts_until_the_buttons(rig, monkeypatch)[-1]
    assert "Continue" in last and not any("Seed" in text for text in last)


@pytest.mark.parametrize(("seats", "least", "most"), [(4, 5.5, 6.5), (12, 8, 10)])
def test_how_long_it_takes(seats, least, most):
    def seconds(finale):
        return sum(beat.seconds for beat in programme(range(1, seats + 1), finale)[:-1])

    assert least < seconds(finale=True) < most
    assert seconds(finale=False) < 0.7 * seconds(finale=True)


@pytest.mark.parametrize(("speed", "seconds"), [("1", 6.35), ("2", 3.2), ("100", 0.7)])
def test_it_follows_the_speed_but_always_shows_the_winner(start, speed, seconds):
    rig = show(start(*SMALL, "--speed", speed), everyone_busts_with(3, 6, 2, 5))
    assert rig.until(rig.scene.buttons) == pytest.approx(seconds, abs=0.2)


@pytest.mark.parametrize("key", ["space", "enter", "escape", "left"])
def test_a_press_hurries_one_stage_and_a_double_press_no_more(start, key):
    rig = show(start(*SMALL), everyone_busts_with(3, 6, 2, 5))
    for act in (Act.ENTRANCE, Act.WINNER, Act.SUMMARY):
        rig.press(key, key)
        rig.wait(0.2)
        rig.press(key)
        assert rig.scene.act is act
        rig.wait(0.4)
    rig.press("space")
    assert rig.name == "Live"


def test_the_window_may_change_size_while_the_winner_shows(start):
    rig = show(start(*SMALL), everyone_busts_with(2, 4))
    rig.until(lambda: rig.scene.act is Act.WINNER)
    rig.resize((600, 900))
    assert "Bo wins!" in on_screen(rig)


def test_the_results_count_a_latecomer_who_arrives_during_them(start):
    rig, match = start(), survivor_beats_a_bigger_pile()
    show(rig, match)
    rig.until(lambda: rig.scene.act is Act.SUMMARY)
    playing.admit(rig.context.room, match, "pad1", "Zed")
    rig.wait(2)
    assert any("1 joining next" in text for text in on_screen(rig))


def written(draw):
    """Each text that `draw` writes, with its box."""
    canvas = Canvas()
    canvas.transcript = []
    draw(canvas)
    return {each.text: each.box for each in canvas.transcript}


@pytest.mark.parametrize("size", ["1280x720", "1024x768", "720x1280"])
@pytest.mark.parametrize(("players", "language"), [(2, "en"), (12, "en"), (2, "he")])
def test_an_announcement_hides_no_name_place_or_award(start, size, players, language):
    rig = start("--size", size, "--language", language)
    rig.context.news.add("achievement", "Comeback", "medal", "Ada")  # ahead of what the game earns
    show(rig, played_out(Match.begin(default_seats(players, bots=0), Rules(), 1, 3, None)))
    rig.until(rig.scene.buttons, dt=0.5)
    rig.wait(2, dt=0.5)
    news = written(rig.stage.host.draw_over)["Comeback"]
    assert rig.context.news.place.contains(news)
    covered = rig.context.news.place.copy()
    if rig.scene.mirrored:
        covered.right = rig.stage.window.size[0] - covered.left
    texts = written(rig.scene.draw)
    hidden = {text for text, box in texts.items() if box.colliderect(covered)}
    assert len(texts) > 2 * players and hidden <= {say("results.chart")}


def test_the_charts_caption_stays_clear_of_an_early_lead(start):
    rig = start("--size", "1280x720")
    match, box = everyone_busts_with(9, 1, 1, 1), pygame.Rect(0, 0, 310, 130)
    canvas = Canvas()
    canvas.transcript = []
    draw_chart(Pen(canvas, rig.context.style), box, story_of(match.record), match.seats, 1)
    (caption,) = (each.box for each in canvas.transcript)
    curves = max(canvas.items[1:], key=lambda item: item.box[2])  # the first is the plate
    assert curves.image.get_bounding_rect().move(curves.box[:2]).top >= caption.bottom


def test_a_partys_results_name_each_member_and_keep_the_rest_one_press_further_in(start):
    people = [Member(name, look, "keyboard") for look, name in enumerate(NAMES)]
    moves = ["draw 2S", "draw 2C", "last 2H", "draw AD", "draw AD"]
    rig = show(start(*SMALL), match_after(team_seats([people[:2], people[2:]]), moves, rounds=1))
    rig.until(rig.scene.buttons, dt=0.5)
    rig.wait(2, dt=0.5)
    further_in = {"Seed 123456789", "Piles, turn by turn", "Review"}
    assert set(NAMES) < set(on_screen(rig))
    assert not {*further_in, "Biggest haul"} & set(on_screen(rig))
    choose(rig, "details")
    assert further_in < set(on_screen(rig))
    rig.press("escape")
    assert "Rematch" in on_screen(rig)


def test_the_last_teams_place_is_far_larger_than_its_members_names(start):
    people = [Member(f"Guest {n}", n, "keyboard") for n in range(12)]
    moves = ["draw 2S", "draw 2C", "last 2H", "draw 3S", "last 3H", "last 4H", *["draw AD"] * 3]
    seats = team_seats([people[:4], people[4:8], people[8:]])
    rig = show(start("--size", "1280x720"), match_after(seats, moves, rounds=1))
    rig.until(rig.scene.buttons, dt=0.5)
    boxes = written(rig.scene.draw)
    assert boxes["3rd"].h > 2.5 * boxes["Guest 11"].h


def test_announcements_name_people_and_stay_behind_with_the_results(start):
    people = [Member(name, look, "keyboard") for look, name in enumerate(NAMES)]
    moves = ["last 2H", "draw AD", "draw AD"]
    rig = start(*SMALL)
    rig.context.progress.refresh()
    rig.until(lambda: rig.context.progress.loaded)
    show(rig, match_after(team_seats([people[:2], people[2:]]), moves, rounds=1))
    rig.until(lambda: "Top of the pile" in on_screen(rig), dt=1)
    assert "Achievement for Ada, Bo" in on_screen(rig)
    choose(rig, "menu")
    for _ in range(3):
        assert not any("Achievement" in text for text in on_screen(rig))
        rig.frame(2)


def test_a_quick_games_results_offer_little_and_jokers_only_to_a_newcomer(start):
    rig, offers = start(*SMALL), []
    for _ in range(4):
        show(rig, played_out(rig.context.match_against_bots())).until(rig.scene.buttons, dt=1)
        offers.append("Now try jokers!" in on_screen(rig))
    assert offers == [True, True, True, False]
    assert [each.label for each in rig.scene.buttons()] == ["Rematch", "Review", "More", "Menu"]
    assert not any("Seed" in text for text in on_screen(rig))
    rig.wait(1, dt=1)
    choose(rig, "details")
    further_in = {f"Seed {rig.scene.match.seed}", "Same deal again", "Change players or rules"}
    assert further_in < set(on_screen(rig))


def test_jokers_are_not_suggested_to_someone_who_has_met_one(start):
    rig = start(*SMALL)
    table(rig, "draw 3S")
    ready(rig)
    deal(rig, "draw BJ")
    ready(rig)
    show(rig, everyone_busts_with(2, 4)).until(rig.scene.buttons, dt=1)
    assert "Now try jokers!" not in on_screen(rig)


@pytest.mark.parametrize("guesser", [2, 3])
def test_a_bot_is_never_the_best_guesser(start, monkeypatch, guesser):
    seats = [*seats_for(2), Seat("Viper", 2, "viper")]
    match = match_after(seats, ["draw AD"] * 3, rounds=1)
    story = replace(story_of(match.record), best_guessers=(guesser,), guess_points=2)
    monkeypatch.setattr("scenes.results.summary.story_of", lambda record: story)
    rig = show(start(*SMALL), match)
    rig.until(rig.scene.buttons, dt=1)
    rig.wait(1, dt=1)
    assert ("Best guesser" in on_screen(rig)) == (guesser == 2)
