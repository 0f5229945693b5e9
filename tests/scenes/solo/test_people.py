"""Naming, merging and deleting players, and their unfinished games, through the screens."""

from dataclasses import replace

from game.rules import Phase
from game.solo.daily import attempt_of, local_today
from game.solo.profile import Profile
from scenes.stage import routes
from scenes.stage.scene import Reset
from tests.game.storage.keeping import play
from tests.scenes.playing import choose, mode, on_screen, touch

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
    touch(rig.context.match_against_bots())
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
    touch(rig.context.match_against_bots())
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
    oldest, _, newest = (touch(rig.context.match_against_bots()) for _ in range(3))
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
    touch(rig.context.match_against_bots())
    go(rig, routes.ToHome())
    rig.context.rename("Bolt", "Ada")
    rig.context.choose_player("Bolt", 0)
    go(rig, routes.ToTour())
    assert "Resume" not in on_screen(rig)
    rig.context.choose_player("Ada", 0)
    assert "Resume" in on_screen(rig)
    choose(rig, "play")
    assert mode(rig).match.notes.id == match.notes.id


def test_a_newcomer_finds_naming_from_the_menu_and_keeps_their_run(start):
    rig = start()
    go(rig, routes.ToDescent(at_once=True))
    run = rig.context.descent.run
    go(rig, routes.ToHome())
    assert "Name yourself" in on_screen(rig)
    choose(rig, "name")
    type_name(rig, "rename", "Ada")
    rig = start()
    settle(rig)
    assert "Name yourself" not in on_screen(rig)
    assert rig.context.descent.of("Ada").run == run
    go(rig, routes.ToPlayer())
    type_name(rig, "new", "Tom")
    go(rig, routes.ToDescent())
    assert "Tom" in on_screen(rig)
    assert "Continue" not in on_screen(rig)
    choose(rig, "depth1")
    go(rig, routes.ToProfileEditing("Tom"))
    choose(rig, "merge0")
    assert any("Only the further one is kept" in text for text in on_screen(rig))


def test_a_quick_game_is_kept_only_from_the_persons_first_move(start):
    rig = start("--seed", "1")
    store, real = rig.context.store, rig.context.match_against_bots()
    touch(real)
    for seed in (1, 2, 3):
        match = rig.context.new_match(rig.context.quick_seats(), seed=seed)
        while match.state.phase is Phase.OPENING or match.state.player != 1:
            match.play(match.bot_move())
    saves = store.ask_for_saves()
    settle(rig)
    assert saves.value == [real.record]
    match.play(match.bot_move())
    assert store.save_to_continue() == match.record


def test_guesses_are_left_out_for_somebody_who_has_made_none(start):
    rig = start()
    play(rig.context.match_against_bots())
    for route in (routes.ToStatistics(), routes.ToProfile("Bolt")):
        go(rig, route)
        assert "Busts" in on_screen(rig)
        assert not any("guess" in text for text in on_screen(rig))


def test_the_pause_offers_no_round_and_no_save_that_there_will_not_be(start):
    rig = start()
    for rounds in (1, 3):
        match = rig.context.new_match(rig.context.quick_seats(), rounds=rounds)
        go(rig, routes.ToTable(match))
        rig.press("escape")
        assert ("Add a player next round" in on_screen(rig)) == (rounds == 3)
        assert "Leave this game" in on_screen(rig)


def test_replays_write_dates_as_the_calendar_does(start):
    rig = start()
    match = rig.context.match_against_bots()
    match.record = replace(match.record, date="2026-03-14T19:17:00+02:00")
    play(match)
    go(rig, routes.ToReplays())
    assert any(text.startswith("14 March 2026 · 19:17 · ") for text in on_screen(rig))
