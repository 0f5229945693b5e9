"""Naming, merging and deleting players, and their unfinished games, through the screens."""

from game.solo.daily import attempt_of, local_today
from game.solo.profile import Profile
from scenes.stage import routes
from scenes.stage.scene import Reset
from tests.game.storage.keeping import play
from tests.scenes.playing import choose, mode, on_screen

STARS = {"duel": frozenset({0, 2})}


def go(rig, route):
    rig.stage.go(Reset(route))
    settle(rig)


def settle(rig):
    for _ in range(2):
        rig.context.store.flush()
        rig.frame()


def with_stars(rig, *names):
    for name in names:
        rig.context.progress.add(Profile(name, stars=STARS))
    go(rig, routes.ToPlayer())
    return rig


def type_name(rig, button, name):
    choose(rig, button)
    rig.frame()
    rig.type(name)
    rig.press("enter")
    settle(rig)


def stars(rig):
    settle(rig)
    return {profile.name: profile.stars for profile in rig.context.progress.profiles()}


def test_naming_yourself_keeps_your_stars_and_your_unfinished_game(start):
    rig = start()
    play(rig.context.match_against_bots(), moves=6)
    type_name(with_stars(rig, "Bolt"), "rename", "Ada")
    rig = start()
    assert (rig.context.player.name, stars(rig)) == ("Ada", {"Ada": STARS})
    choose(rig, "continue")
    assert mode(rig).match.seats[0].name == "Ada"


def test_a_new_player_or_a_known_one_takes_nothing(start):
    rig = with_stars(start(), "Bolt", "Eve")
    for button, name in (("rename", "Eve"), ("new", "Cy")):
        type_name(rig, button, name)
        assert (rig.context.player.name, stars(rig)) == (name, {"Bolt": STARS, "Eve": STARS})


def test_in_the_lobby_only_the_first_to_sit_down_can_be_the_solo_player(start):
    rig = with_stars(start(), "Bolt")
    context, room = rig.context, rig.context.room
    context.keep_player()
    first, bolt = room.enter("keys1", "Eve", look=3), room.enter("keys2", look=0)
    context.name_in_lobby(bolt, "Tom")
    assert stars(rig) == {"Bolt": STARS}
    room.leave(first)
    context.name_in_lobby(bolt, "Ada")
    assert (stars(rig), context.player.name, bolt.name) == ({"Ada": STARS}, "Ada", "Ada")


def test_a_merge_asks_once_and_the_room_and_the_offered_names_follow(start):
    rig = start()
    context = rig.context
    context.choose_player("Ada", 0)
    ada = context.room.enter("keys1", "Ada")
    context.used_names.add("Ada")
    choose(with_stars(rig, "Ada", "Eve"), "edit", "merge0")
    assert "Merge Ada into Eve?" in on_screen(rig)
    rig.press("space")  # the cursor starts on Cancel
    assert len(stars(rig)) == 2
    choose(rig, "merge0", "yes")
    assert (stars(rig), rig.name) == ({"Eve": STARS}, "PlayerChoice")
    assert (context.player.name, ada.name, *context.used_names.latest_first) == ("Eve",) * 3


def test_a_deleted_player_leaves_nothing_for_the_next_of_that_name(start):
    rig = start()
    rig.context.choose_player("Ada", 0)
    play(rig.context.match_against_bots())
    play(rig.context.match_against_bots(), moves=6)
    go(rig, routes.ToProfile("Ada"))
    choose(rig, "edit", "delete", "yes")
    assert (stars(rig), rig.context.player.name) == ({}, "Bolt")
    rig.context.choose_player("Ada", 0)
    rig = start()
    assert (stars(rig), rig.context.known_names(), rig.context.player.name) == ({}, [], "Ada")
    assert rig.context.store.save_to_continue() is None


def test_the_solo_player_follows_a_rename_that_a_kill_cut_short(start):
    rig = start()
    rig.context.choose_player("Ada", 0)
    with_stars(rig, "Ada").context.store.renames.add("Ada", "Eve")
    rig = start()
    assert (stars(rig), rig.context.player.name) == ({"Eve": STARS}, "Eve")


def test_any_unfinished_game_can_be_discarded_or_resumed(start):
    rig = start()
    oldest, _, newest = (play(rig.context.match_against_bots(), moves=6) for _ in range(3))
    rig = start()
    settle(rig)
    choose(rig, "unfinished")
    settle(rig)
    choose(rig, "discard1", "yes", "game1")
    assert mode(rig).match.notes.id == oldest.notes.id
    settle(rig)
    kept = {path.stem for path in rig.context.store.folder.places.saves.iterdir()}
    assert kept == {oldest.notes.id, newest.notes.id}


def test_discarding_a_first_daily_attempt_gives_no_second(start):
    rig = start()
    go(rig, routes.ToDaily())
    play(mode(rig).match, moves=6)
    go(rig, routes.ToUnfinished())
    choose(rig, "discard0", "yes")
    rig = start()
    go(rig, routes.ToDaily())
    assert attempt_of(mode(rig).match.record).again
    assert rig.context.progress.of("Bolt").days[local_today()].place > 1


def test_a_tour_table_resumes_its_own_players_game_after_other_games(start):
    rig = start()
    go(rig, routes.ToTour())
    choose(rig, "play")
    match = play(mode(rig).match, moves=6)
    play(rig.context.match_against_bots(), moves=6)
    go(rig, routes.ToHome())
    rig.context.rename("Bolt", "Ada")
    rig.context.choose_player("Bolt", 0)
    go(rig, routes.ToTour())
    assert "Resume" not in on_screen(rig)
    rig.context.choose_player("Ada", 0)
    assert "Resume" in on_screen(rig)
    choose(rig, "play")
    assert mode(rig).match.notes.id == match.notes.id
