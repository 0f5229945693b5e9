"""Keeps a match in step with the room: who has which seat, who is waiting, and who plays next.

While the room plays a match, a seat and its player have the same name.
"""

from collections.abc import Sequence
from dataclasses import replace

from ..play import Match, Seat
from ..play.devices import is_phone, seats_of
from ..play.match import STAND_IN
from ..play.seats import name_key
from ..play.stand_ins import hand_over
from ..rules import MAX_PLAYERS, MIN_PLAYERS, Phase
from . import seating
from .room import Player, Room


def is_party(match: Match) -> bool:
    """Whether people play it on devices of their own. A solo game does not concern the room."""
    seats = match.seats + match.notes.waiting
    return any(seat.device for seat in seats) and not match.record.occasion


def sit_down(room: Room, match: Match) -> None:
    """Make this the room's match. Its people come in, if they are not here already."""
    if room.match_id == match.notes.id:
        return
    seats = match.seats + match.notes.waiting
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
    for number, (seat, player) in enumerate(zip(match.seats, seated, strict=False), 1):
        if seat.name != player.name:  # they have changed it since the match was saved
            match.replace_seat(number, replace(seat, name=player.name))
        if player.device and room.is_connected(player.device):
            room.note_press(player.device)
    room.seats = match.seats


def follow(room: Room, match: Match) -> None:
    """Bring the match up to date with who has come, gone or changed their device."""
    if room.match_id != match.notes.id:
        return
    for number, seat in enumerate(match.seats, 1):
        if not seat.bot:
            _follow_seat(room, match, number)
    room.seats = match.seats
    room.changing -= {seat.device for seat in match.seats}
    for person in room.people:
        if is_phone(person.device or "") and room.is_connected(person.device):
            person.is_playing = not person.is_resting
    late = _latecomers(room, match.seats)
    everyone = seating.with_own_looks([*match.seats, *late])[:MAX_PLAYERS]
    match.set_waiting(everyone[len(match.seats) :])


def admit(room: Room, match: Match, device: str, name: str = "", look: int | None = None) -> Player:
    """Let somebody in who comes during a match. They play from its next round."""
    sit_down(room, match)
    room.wake(device)
    known = [player for player in room.on(device) if not player.is_playing]
    player = known[0] if known else room.enter(device, name, look)
    player.is_playing = True
    room.note_press(device)
    follow(room, match)
    return player


def stop_waiting(room: Room, match: Match, seat: Seat) -> None:
    """Take back a latecomer's request for a seat. They keep their name for next time."""
    if player := player_at(room, seat):
        player.is_playing, player.is_resting = False, True
    follow(room, match)


def send_home(room: Room, match: Match, seat: Seat) -> None:
    """Take a seat's person out of the room. A bot, under its own name, finishes their match."""
    sit_down(room, match)
    if player := player_at(room, seat):
        room.leave(player)
    follow(room, match)


def take_back(room: Room, match: Match, number: int, device: str) -> None:
    """Return a seat to its person, who may come back with another device."""
    if number in seats_of(device, match.seats):
        match.reseat(number, device=match.seats[number - 1].device, away=False)
    else:
        _move(room, match, number, device)


def replace_device(room: Room, match: Match, lost: str, device: str | None) -> None:
    """Move every seat of a lost device to another one or, with None, hand them to bots."""
    if device and not seats_of(device, match.seats):
        for seat in match.notes.waiting:  # a spare pad that asked for a seat has one now
            if seat.device == device and seating.is_called_after(seat.name, seat.look):
                send_home(room, match, seat)
    for number, seat in enumerate(match.seats, 1):
        if seat.device == lost and device:
            _move(room, match, number, device)
        elif seat.device == lost:
            hand_over(match, number)


def lost_phones(room: Room, match: Match, awaited: int | None) -> list[int]:
    """Return the seats that another phone may take, as theirs is gone and is missed.

    A phone may sleep while it is not needed. It is missed once the table has stopped for its seat,
    which is then the `awaited` one, or a stand-in has taken over.
    """
    return [
        number
        for number, seat in enumerate(match.seats, 1)
        if is_phone(seat.device or "")
        and not room.is_present(seat.device)
        and (seat.away or number == awaited)
    ]


def next_seats(room: Room, match: Match, same_deal: bool = False) -> list[Seat]:
    """Return the seats for a rematch, without those who have gone home.

    The same deal needs the same number of seats, so then a bot takes the place of anyone who has
    gone, and latecomers go on waiting.
    """
    if room.match_id != match.notes.id:
        return list(match.seats)
    follow(room, match)
    seats: list[Seat] = []
    for seat in match.seats:
        player = player_at(room, seat)
        if seat.bot and _is_invited(room, seat):
            seats.append(seat)
        elif player and (not seat.away or room.is_present(player.device)):
            seats.append(replace(seat, device=seat.device and player.device))
        else:
            if player:
                player.is_playing = False  # until their device is back
            if same_deal:
                seats.append(_bot_for(seat, [*match.seats, *seats], room))
    if not same_deal:
        seats += _latecomers(room, seats)
        bots = [seat for seat in reversed(seats) if seat.bot]
        for bot in bots[: max(0, len(seats) - MAX_PLAYERS)]:  # they make way, as in the lobby
            seats.remove(bot)
            room.players = [player for player in room.players if player.name != bot.name]
        seats = seating.with_own_looks(seats[:MAX_PLAYERS])
    return seating.filled_with_bots(seats, max(MIN_PLAYERS, len(seats)))


def carry_on(room: Room, before: Match, match: Match) -> None:
    """Say that a match follows on from the one before, so that latecomers go on waiting."""
    if room.match_id == before.notes.id:
        room.match_id, room.seats = match.notes.id, match.seats


def player_at(room: Room, seat: Seat) -> Player | None:
    """Return the person in the room who has this seat of its match."""
    if seat.bot:
        return None
    return next((person for person in room.people if person.name == seat.name), None)


def _move(room: Room, match: Match, number: int, device: str) -> None:
    if room.match_id == match.notes.id and (player := player_at(room, match.seats[number - 1])):
        room.lend(player, device)
    match.reseat(number, device=device, away=False)


def _follow_seat(room: Room, match: Match, number: int) -> None:
    seat, is_over = match.seats[number - 1], match.state.phase is Phase.OVER
    player = player_at(room, seat)
    if player is None:
        if not is_over:  # a finished round stays theirs
            match.replace_seat(number, _bot_for(seat, list(match.seats), room))
    elif seat.device not in (None, player.device):  # None is every device
        if is_over:  # the round's record has been filed, and must not be saved again
            moved = replace(seat, device=player.device)
            seats = (*match.seats[: number - 1], moved, *match.seats[number:])
            match.notes = replace(match.notes, seats=seats)
        else:
            match.reseat(number, device=player.device, away=False)


def _latecomers(room: Room, seats: Sequence[Seat]) -> list[Seat]:
    """Return a seat for everyone who wants to play, and has none of these."""
    seated = {seat.name for seat in seats if not seat.bot}
    return [each.seat() for each in room.people if each.is_playing and each.name not in seated]


def _is_invited(room: Room, bot: Seat) -> bool:
    """Whether the room asked for this bot. Any other is only finishing somebody's match."""
    return any(player.bot and player.name == bot.name for player in room.players)


def _bot_for(seat: Seat, seats: list[Seat], room: Room) -> Seat:
    """Return a bot, under a bot's name, for the seat of somebody who has gone."""
    taken = [*seats, *(player.seat() for player in room.players)]
    return replace(seating.bot(taken, STAND_IN), look=seat.look)


def _recognised(people: list[Player], seats: tuple[Seat, ...]) -> dict[int, Player]:
    """Return the people to whom these seats belong, by index. Surer signs go first."""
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
