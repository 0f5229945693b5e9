"""Keeps a match in step with the room: who has which seat, who is waiting, and who plays next.

While the room plays a match, each of its people has the same name there as in the room.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ..play import Match, Seat
from ..play.devices import is_phone, seats_of
from ..play.match import STAND_IN
from ..play.seats import Member, name_key
from ..play.stand_ins import hand_over
from ..rules import MAX_PLAYERS, MIN_PLAYERS, Phase
from . import seating, teams
from .room import Player, Room


def is_party(match: Match) -> bool:
    """Whether people play it on devices of their own. A solo game does not concern the room."""
    seats = match.seats + match.notes.waiting
    return any(seat.device for seat in _one_each(seats)) and not match.record.occasion


def sit_down(room: Room, match: Match) -> None:
    """Make this the room's match. Its people come in, if they are not here already."""
    if room.match_id != match.notes.id:
        _let_in(room, match)
    for seat in match.seats:  # also after a restart, which the room remembers but for its presses
        room.note_holders(seat.people)


def _let_in(room: Room, match: Match) -> None:
    seats = _one_each(match.seats + match.notes.waiting)
    people = [person for person in room.people if not person.is_placeholder]
    found, seated = _recognised(people, seats), []
    for index, seat in enumerate(seats):
        player = found.get(index) or Player(seat.name, seat.look, seat.bot, seat.device)
        if not (player.has_phone or is_phone(seat.device or "")):
            player.borrowed = None if seat.device == player.own_device else seat.device
        player.is_resting = False
        seated.append(player)
    room.match_id, room.players = match.notes.id, []
    for player in seated + [person for person in people if person not in seated]:
        player.name = seating.unique(player.name, [other.seat() for other in room.players])
        player.is_playing = player in seated
        room.players.append(player)
    if match.has_teams:  # their order is chance, and the room's first person is the solo player
        room.players.sort(key=lambda each: people.index(each) if each in people else len(people))
    names = (player.name for player in seated)  # some may have changed since the match was saved
    for number, seat in enumerate(match.seats, 1):
        if seat.members:
            members = tuple(member._replace(name=next(names)) for member in seat.members)
            renamed = replace(seat, members=members)
        else:
            renamed = replace(seat, name=next(names))
        if renamed != seat:
            match.replace_seat(number, renamed)
    _note_seats(room, match)


def follow(room: Room, match: Match) -> None:
    """Bring the match up to date with who has come, gone or changed their device."""
    if room.match_id != match.notes.id:
        return
    for person in room.people:
        if is_phone(person.device or "") and room.is_connected(person.device):
            person.is_playing = not person.is_resting
    for number, seat in enumerate(match.seats, 1):
        if seat.members:
            _follow_team(room, match, number)
        elif not seat.bot:
            _follow_seat(room, match, number)
    late = _latecomers(room, match.seats)
    if not match.has_teams:
        everyone = seating.with_own_looks([*match.seats, *(each.seat() for each in late)])
        match.set_waiting(everyone[len(match.seats) : MAX_PLAYERS])
    elif match.state.phase is not Phase.OVER:  # a finished round stays with those who played it
        for player in late:
            index, team = _with_one_more(match.seats, player)
            match.replace_seat(index + 1, team)
    _note_seats(room, match)
    room.changing -= {seat.device for seat in room.seats}


def admit(room: Room, match: Match, device: str, name: str = "", look: int | None = None) -> Player:
    """Let somebody in who comes during a match. They join a team, or its next round."""
    sit_down(room, match)
    room.wake(device)
    known = [player for player in room.on(device) if not player.is_playing]
    known += [each for each in room.people if each.own_device == device and each.borrowed]
    player = known[0] if known else room.enter(device, name, look)
    if player.own_device == device:  # it is not a newcomer's, if its owner plays on another
        player.borrowed = None
    player.is_playing = True
    room.note_press(device)
    follow(room, match)
    return player


def stop_waiting(room: Room, match: Match, seat: Seat) -> None:
    """Take back a latecomer's request for a seat. They keep their name for next time."""
    if player := player_at(room, seat):
        player.is_playing, player.is_resting = False, True
    follow(room, match)


def send_home(room: Room, match: Match, person: Seat | Member) -> None:
    """Take a person out of the room. If that empties a seat, a bot finishes its match."""
    sit_down(room, match)
    if player := player_at(room, person):
        room.leave(player)
    follow(room, match)


def take_back(room: Room, match: Match, number: int, device: str) -> None:
    """Return a seat to its people, one of whom may come back with another device."""
    seat = match.seats[number - 1]
    missing = [each for each in seat.people if not (seat.members and room.is_present(each.device))]
    if missing and number not in seats_of(device, match.seats):
        play_as(room, match, missing[0], device)
    else:
        match.reseat(number, device=seat.device, away=False)


def play_as(room: Room, match: Match, person: Member, device: str) -> None:
    """Move one of the match's people to this device, and send away any stand-in of their seat."""
    if room.match_id == match.notes.id and (player := player_at(room, person)):
        room.lend(player, device)
    moved = person._replace(device=device)
    for number, seat in enumerate(match.seats, 1):
        if person in seat.members:
            members = tuple(moved if each == person else each for each in seat.members)
            _change_seat(match, number, replace(seat, members=members))
        if person in seat.people:
            match.reseat(number, device=None if seat.members else device, away=False)


def replace_device(room: Room, match: Match, lost: str, device: str | None) -> None:
    """Move everyone on a lost device to another. With None, bots get the seats left unplayed."""
    if device and not seats_of(device, match.seats):
        for seat in match.notes.waiting:  # a spare pad that asked for a seat has one now
            if seat.device == device and seating.is_called_after(seat.name, seat.look):
                send_home(room, match, seat)
    for number, seat in enumerate(match.seats, 1):
        stranded = [each for each in seat.people if each.device == lost]
        others = [each for each in seat.people if each.device != lost]
        if device:
            for person in stranded:
                play_as(room, match, person, device)
        elif stranded and not any(room.is_present(each.device) for each in others):
            hand_over(match, number)


def lost_phones(room: Room, match: Match, awaited: int | None) -> list[Member]:
    """Return the people as whom another phone may play, as theirs is gone and is missed.

    A phone may sleep while it is not needed. It is missed once the table has stopped for its seat,
    which is then the `awaited` one, or a stand-in has taken over. The table does not stop for one
    member of a team, so theirs is missed once it has been gone for a while.
    """
    return [
        person
        for number, seat in enumerate(match.seats, 1)
        for person in seat.people
        if is_phone(person.device or "")
        and not room.is_present(person.device)
        and (seat.away or number == awaited or (seat.members and room.is_away(person.device)))
    ]


def next_seats(room: Room, match: Match, same_deal: bool = False) -> list[Seat]:
    """Return the seats for a rematch, without those who have gone home.

    Teams stay together. The same deal needs the same number of seats, so then a bot takes any that
    has emptied, and latecomers who have no team to join go on waiting.
    """
    if room.match_id != match.notes.id:
        return list(match.seats)
    follow(room, match)
    seats: list[Seat] = []
    for seat in match.seats:
        players = [player for each in seat.people if (player := player_at(room, each))]
        is_played = not seat.away or any(room.is_present(each.device) for each in players)
        if seat.bot and _is_invited(room, seat):
            seats.append(seat)
        elif players and is_played and seat.members:
            seats.append(replace(seat, members=tuple(each.member() for each in players)))
        elif players and is_played:
            seats.append(replace(seat, device=seat.device and players[0].device))
        else:
            for player in players:
                player.is_playing = False  # until their device is back
            if same_deal:
                seats.append(_bot_for(seat, [*match.seats, *seats], room))
    if any(seat.members for seat in seats):
        for player in _latecomers(room, seats):
            index, team = _with_one_more(seats, player)
            seats[index] = team
    elif not same_deal:
        seats = _fitted(room, seats + [each.seat() for each in _latecomers(room, seats)])
    return seating.filled_with_bots(seats, max(MIN_PLAYERS, len(seats)))


def carry_on(room: Room, before: Match, match: Match) -> None:
    """Say that a match follows on from the one before, so that latecomers go on waiting."""
    if room.match_id == before.notes.id:
        room.match_id = match.notes.id
        _note_seats(room, match)


def player_at(room: Room, person: Seat | Member) -> Player | None:
    """Return who in the room has this seat of its match, or is this member of a team."""
    if isinstance(person, Seat) and (person.bot or person.members):
        return None
    return next((player for player in room.people if player.name == person.name), None)


def _one_each(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Return the seats, with one for each member in place of a team's."""
    single: list[Seat] = []
    for seat in seats:
        single += [Seat(name, look, device=device) for name, look, device in seat.members] or [seat]
    return tuple(single)


def _note_seats(room: Room, match: Match) -> None:
    with_members = [seat for seat in match.seats if seat.members]
    room.seats = match.seats + _one_each(with_members)


def _fitted(room: Room, seats: list[Seat]) -> list[Seat]:
    """Make the seats fit the table as the lobby does: bots make way, and a crowd gets teams."""
    bots = [seat for seat in reversed(seats) if seat.bot]
    for bot in bots[: max(0, len(seats) - MAX_PLAYERS)]:
        seats.remove(bot)
        room.players = [player for player in room.players if player.name != bot.name]
    if len(seats) <= MAX_PLAYERS:
        return seating.with_own_looks(seats)
    people = [person for seat in seats for person in seat.people]
    count = teams.team_count(len(people), None)
    return teams.team_seats(teams.deal(people, count, teams.Pairs(), Random()))


def _with_one_more(seats: Sequence[Seat], player: Player) -> tuple[int, Seat]:
    """Return the index of the smallest team, and that team with this player in it."""
    smallest = min((seat for seat in seats if seat.members), key=lambda seat: len(seat.members))
    return seats.index(smallest), replace(smallest, members=(*smallest.members, player.member()))


def _follow_team(room: Room, match: Match, number: int) -> None:
    seat, members = match.seats[number - 1], []
    for member in seat.members:
        if player := player_at(room, member):
            members.append(member._replace(device=member.device and player.device))
        elif match.state.phase is Phase.OVER:
            members.append(member)
    if not members:
        match.replace_seat(number, _bot_for(seat, list(match.seats), room))
    elif tuple(members) != seat.members:
        _change_seat(match, number, replace(seat, members=tuple(members)))


def _follow_seat(room: Room, match: Match, number: int) -> None:
    seat, is_over = match.seats[number - 1], match.state.phase is Phase.OVER
    player = player_at(room, seat)
    if player is None:
        if not is_over:  # a finished round stays theirs
            match.replace_seat(number, _bot_for(seat, list(match.seats), room))
    elif seat.device not in (None, player.device):  # None is every device
        if is_over:
            _change_seat(match, number, replace(seat, device=player.device))
        else:
            match.reseat(number, device=player.device, away=False)


def _change_seat(match: Match, number: int, seat: Seat) -> None:
    if match.state.phase is Phase.OVER:  # its record has been filed, and must not be saved again
        seats = (*match.seats[: number - 1], seat, *match.seats[number:])
        match.notes = replace(match.notes, seats=seats)
    else:
        match.replace_seat(number, seat)


def _latecomers(room: Room, seats: Sequence[Seat]) -> list[Player]:
    """Return everyone who wants to play, and is in none of these seats."""
    seated = {person.name for seat in seats for person in seat.people}
    return [each for each in room.people if each.is_playing and each.name not in seated]


def _is_invited(room: Room, bot: Seat) -> bool:
    """Whether the room asked for this bot. Any other is only finishing somebody's match."""
    return any(player.bot and player.name == bot.name for player in room.players)


def _bot_for(seat: Seat, seats: list[Seat], room: Room) -> Seat:
    """Return a bot, under a bot's name, for the seat of somebody who has gone."""
    taken = [*seats, *(player.seat() for player in room.players)]
    return replace(seating.bot(taken, STAND_IN), look=seat.look)


def _recognised(people: list[Player], seats: tuple[Seat, ...]) -> dict[int, Player]:
    """Return to whom a saved match's seats belong, by index. Surer signs go first."""
    found: dict[int, Player] = {}
    signs = _has_its_name_and_device, _has_its_name_and_look, _has_its_device, _has_its_name
    for is_theirs in signs:
        for index, seat in enumerate(seats):
            unseated = (player for player in people if player not in found.values())
            player = next((each for each in unseated if is_theirs(each, seat)), None)
            if player and index not in found and not seat.bot:
                found[index] = player
    return found


def _has_its_name_and_device(player: Player, seat: Seat) -> bool:
    return player.name == seat.name and seat.device in (player.own_device, player.borrowed)


def _has_its_name_and_look(player: Player, seat: Seat) -> bool:
    return _has_its_name(player, seat) and player.look == seat.look


def _has_its_device(player: Player, seat: Seat) -> bool:
    """A phone is one person's. A pad changes hands, so it counts only for a seat with no name."""
    is_nameless = seating.is_called_after(seat.name, seat.look)
    is_theirs = seat.device is not None and player.own_device == seat.device
    return is_theirs and (player.has_phone or is_nameless)


def _has_its_name(player: Player, seat: Seat) -> bool:
    """A name that the game gave, such as Cat, does not move a seat to or from a phone."""
    by_phone = player.has_phone or is_phone(seat.device or "")
    if by_phone and seating.is_called_after(seat.name, seat.look):
        return False
    return name_key(player.name) == name_key(seat.name)
