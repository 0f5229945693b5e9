"""Whatever a party does, nobody is lost, doubled or seated as another."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from game.disk.places import Places
from game.phones import reception
from game.phones.messages import Join
from game.play import Match, Seat
from game.play.devices import is_phone
from game.play.seats import LOOKS, MOST_PEOPLE
from game.room import playing
from game.room.lineup import Lineup
from game.room.room import AWAY_SECONDS, Room
from game.room.room_file import RoomFile
from game.rules import MAX_PLAYERS, Phase, Rules
from game.storage.folder import DataFolder

PADS = [f"pad{number}" for number in range(1, 5)]


def finish_round(match):
    while match.state.phase is not Phase.OVER:
        match.play(match.bot_move())


def names(seats):
    return [seat.name for seat in seats]


def people_in(seats):
    return [person for seat in seats for person in seat.people]


class Party:
    """Works the room as the screens do, and keeps its own list of who should be there."""

    def __init__(self, seed, folder):
        self.rng, self.folder, self.numbers = Random(seed), folder, count(1)
        self.guests = {}  # each one's name, by their own device
        self.owners = {}  # whose each seat of the match is, by its number
        self.seats = {}  # the number of each one's seat
        self.connected, self.match, self.lineup = set(PADS), None, None
        self.teams = (0, None, 2, 4)[seed % 4]  # the setting
        self.seen = Counter()
        self.restart()
        self.open_lobby()
        for _ in range(self.rng.choice([0, 6, 22]) if self.teams != 0 else 0):
            self.join_by_phone()

    def frame(self, seconds=0):
        self.room.notice(set(self.connected), seconds)
        if self.lineup:
            self.lineup.update(seconds, [])
        elif self.at_table:
            playing.follow(self.room, self.match)
        self.file.update()

    def view(self, phone):
        if self.lineup:
            return reception.in_lobby(self.lineup, phone, 3, ())
        if not self.at_table:
            return reception.between_games(self.room, phone)
        paused = reception.paused(self.room, self.match, phone, None)
        return paused or reception.without_a_seat(self.room, self.match, phone)

    def any_phone(self):
        phones = sorted(filter(is_phone, self.connected))
        return self.rng.choice(phones) if phones else self.scan()

    def scan(self):
        phone = f"phone{next(self.numbers)}"
        self.connected.add(phone)
        self.frame()
        return phone

    def fill_in(self, phone, player=None):
        """Sends the form with a new name, none, or somebody else's."""
        view = self.view(phone)
        others = [name for own, name in self.guests.items() if is_phone(own)]
        name = self.rng.choice([f"Guest{next(self.numbers)}x", "", *others[:1]])
        if view.join and not view.join(Join(name, self.rng.choice(view.free_looks))):
            player = player or self.room.on(phone)[0]
            self.guests[player.own_device] = player.name
            self.seen["form"] += 1

    def join_by_phone(self):
        self.fill_in(self.scan())

    def join_by_pad(self):
        pad = self.rng.choice(PADS)
        if self.lineup and (not self.room.is_full or self.room.on(pad)):
            self.lineup.join(pad)
        elif self.at_table and self.match.has_room and not (self.room.on(pad) or self.room.is_full):
            playing.admit(self.room, self.match, pad)
        for player in self.room.on(pad):
            self.guests.setdefault(pad, player.name)

    def back_out(self):
        if self.lineup and self.room.joined:
            self.lineup.leave(self.rng.choice(self.room.joined))

    def add_bot(self):
        if self.lineup and self.lineup.has_room_for_bot:
            self.lineup.add_bot()

    def swap_team(self):
        if self.lineup and self.lineup.teams:
            self.lineup.sides.swap(self.rng.choice(self.lineup.players))

    def rename(self):
        phone = self.any_phone()
        if change := self.view(phone).button("change"):
            change.press()
            assert not (self.lineup and self.lineup.all_ready)
            self.fill_in(phone, self.room.on(phone)[0])
            self.room.changing.discard(phone)

    def leave(self):
        phone = self.any_phone()
        if leave := self.view(phone).button("leave"):
            player = self.room.on(phone)[0]
            del self.guests[player.own_device]
            self.seats.pop(player.own_device + player.name, None)
            leave.press()
            self.seen["leave"] += 1

    def drop(self):
        if self.at_table and (people := people_in(self.match.seats + self.match.notes.waiting)):
            seat = self.rng.choice(people)
            if player := playing.player_at(self.room, seat):
                del self.guests[player.own_device]
                self.seats.pop(player.own_device + player.name, None)
                playing.send_home(self.room, self.match, seat)

    def lose_phone(self):
        phone = self.any_phone()
        self.connected.remove(phone)
        self.frame(AWAY_SECONDS)
        is_playing = self.at_table and self.match.state.phase is not Phase.OVER
        if is_playing:
            playing.replace_device(self.room, self.match, phone, None)

    def find_phone(self):
        if lost := sorted(set(self.guests) - self.connected):
            phone = self.rng.choice(lost)
            self.connected.add(phone)
            self.frame()
            assert self.guests[phone] in names(self.room.on(phone)) or self.room.is_full

    def swap_phone(self):
        spare = self.scan()
        for offer in self.view(spare).actions[:1]:
            player = self.room.named(offer.key.removeprefix("as "))
            assert not player or player.device not in self.connected
            offer.press()
            self.seen["swap"] += 1

    def restart(self):
        self.room, self.lineup, self.at_table = Room(), None, False
        self.room.takes_phones = True
        self.file = RoomFile(self.room, self.folder, table=(4, 0), earlier=())

    def open_lobby(self):
        self.lineup, self.at_table = Lineup(self.room), False
        self.lineup.sides.setting = self.teams
        self.match = None

    def deal(self, seats, seed=None):
        self.match = Match.begin(seats, Rules(decks=1), 2, seed or self.rng.randrange(1, 999))
        self.lineup, self.at_table, self.owners, self.seats = None, True, {}, {}

    def go_on(self):
        """Starts, continues or finishes a match, or plays another."""
        room, match = self.room, self.match
        if self.lineup:
            if len(self.lineup.settled()) >= 2:
                self.deal(self.lineup.start())
        elif not match or (match.over and not self.at_table):
            self.open_lobby()
        elif not self.at_table:
            self.match, self.at_table = Match(match.record), True
            self.seen["continue"] += 1
        elif match.state.phase is not Phase.OVER:
            finish_round(match)
        elif not match.over:
            match.next_round()
        else:
            same_deal = self.rng.random() < 0.4
            seats = playing.next_seats(room, match, same_deal)
            self.deal(seats, match.seed if same_deal else None)
            playing.carry_on(room, match, self.match)
            assert len(seats) == len(match.seats) or not same_deal
            for seat in seats if match.has_teams else ():
                before = [names(old.members) for old in match.seats if old.name != seat.name]
                assert not set(names(seat.members)) & set().union(*before)
            if not same_deal:
                here = {
                    name
                    for own, name in self.guests.items()
                    if room.on(own) and is_phone(own) and own in self.connected
                }
                assert here <= set(names(people_in(seats)))
            self.seen["rematch"] += 1
        if self.at_table:
            playing.sit_down(room, self.match)

    def check(self):
        people = self.room.people
        # Somebody who is called after their character may have had to take another.
        for player in people:
            if not self.guests.get(player.own_device, "x").endswith("x"):
                self.guests[player.own_device] = player.name
        assert sorted((each.own_device, each.name) for each in people) == sorted(
            self.guests.items()
        )
        assert len(set(names(self.room.players))) == len(self.room.players)
        if self.lineup:
            looks = [player.look for player in self.lineup.players]
            assert len(set(looks)) == min(len(looks), LOOKS) and len(looks) <= MOST_PEOPLE
            sizes = [len(team) for team in self.lineup.teams]
            assert not sizes or max(sizes) - min(sizes) <= 1 <= min(sizes)
        if not self.at_table:
            return
        seats = self.match.seats + self.match.notes.waiting
        assert len(set(names(seats))) == len(seats) <= MAX_PLAYERS
        everyone = names(people_in(seats))
        assert len(set(everyone)) == len(everyone)
        is_over = self.match.state.phase is Phase.OVER
        for number, seat in enumerate(self.match.seats, 1):
            for person in seat.people:
                if player := playing.player_at(self.room, person):
                    assert person.device == player.device
                    assert self.seats.setdefault(player.own_device + player.name, number) == number
                    if not seat.members:
                        owner = self.owners.setdefault(number, player.own_device)
                        assert owner == player.own_device
                else:
                    assert is_over
        if self.match.has_teams and not is_over:
            self.seen["teams"] += 1
            here = [each for each in self.room.in_view if each.has_phone and each.is_playing]
            assert set(names(here)) <= set(everyone) and not self.match.notes.waiting


ACTS = {
    Party.join_by_phone: 5,
    Party.join_by_pad: 2,
    Party.back_out: 1,
    Party.add_bot: 1,
    Party.swap_team: 1,
    Party.rename: 3,
    Party.leave: 3,
    Party.drop: 1,
    Party.lose_phone: 4,
    Party.find_phone: 2,
    Party.swap_phone: 3,
    Party.restart: 1,
    Party.open_lobby: 0.4,
    Party.go_on: 7,
}


@pytest.mark.parametrize("seeds", [4, pytest.param(100, marks=pytest.mark.slow)])
def test_nobody_is_ever_lost_doubled_or_seated_as_another(tmp_path, monkeypatch, seeds):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    seen = Counter()
    for seed in range(seeds):
        party = Party(seed, DataFolder(Places(tmp_path / str(seed)), background=False))
        for act in party.rng.choices(list(ACTS), list(ACTS.values()), k=200):
            act(party)
            party.frame()
            party.check()
        seen += party.seen
    assert set(seen) == {"form", "leave", "swap", "continue", "rematch", "teams"}


def seated(*people, bots=0):
    """Returns a room with these people on phones, and the match that they have started."""
    room = Room()
    room.takes_phones = True
    for number, name in enumerate(people):
        room.enter(f"phone{number}", name)
    lineup = Lineup(room)
    for _ in range(bots):
        lineup.add_bot()
    match = Match.begin(lineup.start(), Rules(decks=1), seed=1)
    playing.sit_down(room, match)
    return room, match


def test_the_same_deal_keeps_its_seats_and_a_latecomer_goes_on_waiting():
    room, match = seated("Ada", "Bo", "Cy")
    playing.admit(room, match, "pad1", "Di")
    playing.send_home(room, match, match.seats[1])
    finish_round(match)
    again = Match.begin(playing.next_seats(room, match, same_deal=True), Rules(), seed=1)
    playing.carry_on(room, match, again)
    playing.follow(room, again)
    assert [seat.bot or seat.name for seat in again.seats] == ["Ada", "steady", "Cy"]
    assert names(again.notes.waiting) == ["Di"]
    assert names(playing.next_seats(room, again)) == ["Ada", "Cy", "Di"]


def test_a_bot_makes_way_for_a_latecomer_at_a_full_tables_rematch():
    room, match = seated("Ada", bots=11)
    playing.admit(room, match, "phone9", "Di")
    assert not match.notes.waiting
    seats = playing.next_seats(room, match)
    assert len(seats) == MAX_PLAYERS and seats[-1].name == "Di"


@pytest.mark.parametrize("restarts", [False, True])
def test_a_stranger_with_the_character_of_one_who_left_does_not_get_their_seat(tmp_path, restarts):
    room, match = seated("", "Bo")
    folder = DataFolder(Places(tmp_path), background=False)
    file = RoomFile(room, folder, (4, 0), earlier=())
    finish_round(match)
    playing.send_home(room, match, match.seats[0])
    file.update()
    if restarts:
        RoomFile(room := Room(), folder, (4, 0), earlier=())
    playing.admit(room, match, "phone9", look=0)
    assert match.seats[0].device == "phone0" and len(match.notes.waiting) == 1


def test_a_saved_match_finds_those_who_have_changed_their_names():
    room = Room()
    players = room.enter("pad1"), room.enter("phone1", "Bo")
    match = Match.begin([player.seat() for player in players], Rules())
    for player, name in zip(players, ("Ada", "Bob"), strict=True):
        room.rename(player, name)
    playing.sit_down(room, match)
    assert names(match.seats) == names(room.players) == ["Ada", "Bob"]


def test_a_newcomer_does_not_take_the_name_of_one_whose_pad_is_there():
    room = Room()
    room.enter("pad1", "Ada")
    room.notice({"pad1", "pad2"}, 0)
    Lineup(room).join("pad2")
    assert [(each.name, each.device) for each in room.players] == [
        ("Ada", "pad1"),
        ("Star", "pad2"),
    ]


def test_the_file_takes_over_from_an_earlier_line_up(tmp_path):
    def launch():
        room, folder = Room(), DataFolder(Places(tmp_path), background=False)
        return room, RoomFile(room, folder, (4, 0), earlier=[Seat("Ada"), Seat("Bo", 1)])

    room, file = launch()
    room.leave(room.named("Bo"))
    file.update()
    assert names(launch()[0].players) == ["Ada"]
