"""What a phone shows around play: the form for coming in, and its owner's ways to change and go."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from ..play import Match, Seat
from ..play.devices import is_phone
from ..play.seats import Member, name_key
from ..room import playing
from ..room.lineup import Lineup
from ..room.room import Player, Room
from ..room.seating import is_called_after, is_given_name
from ..text.message import Message, Name
from .messages import Join, PhoneButton, View
from .table import members_of

BUSY = View(Message("phone.busy"), Message("phone.busy_note"))
_NAME_TAKEN = Message("phone.name_taken")

Enter = Callable[[str, str, int], object]  # takes a device, a name and a look


def between_games(room: Room, device: str) -> View:
    """Return what a phone shows while the big screen is in a menu, or between games."""
    if owners := room.on(device):
        return replace(BUSY, name=owners[0].name, look=owners[0].look)
    return _welcome(room, device, [each for each in room.in_view if room.is_away(each.device)])


def in_lobby(
    lineup: Lineup, device: str, countdown: float, options: tuple[PhoneButton, ...]
) -> View:
    """Return the form for joining, or else Ready. `options` are the party's to choose."""
    room = lineup.room
    if not room.on(device):
        return _welcome(room, device, lineup.absent, lineup.free_seats)
    player = lineup.own(device)
    if device in room.changing:
        return _changing_form(room, player, device)
    view = View(Message("phone.seated"), name=player.name, look=player.look)
    hints = Message("lobby.hints_on" if player.wants_hints else "lobby.hints_off")
    own = [PhoneButton(f"hints {player.wants_hints}", hints, player.switch_hints)]
    if team := lineup.team_of(player):
        view.note = Message("lobby.teams.yours", name=Name(team.name))
        view.facts = Message("phone.player", name=Name(team.name)), *members_of(team)
        swap = partial(lineup.sides.swap, player)
        own.insert(0, PhoneButton(f"swap {team.look}", Message("lobby.tool.swap"), swap))

    def open_form() -> None:
        lineup.ready.discard(device)
        room.changing.add(device)

    change = _change(open_form)
    if device not in lineup.ready:
        ready = partial(lineup.set_ready, device)
        go = PhoneButton("ready", Message("phone.ready"), ready, tone="go")
        return replace(view, actions=(go, change, *own, *options, leave_button(room, player)))
    title = Message("phone.waiting", n=lineup.awaited)
    if lineup.all_ready:
        title = Message("phone.starting", n=ceil(countdown))
    hold_on = PhoneButton("hold", Message("phone.not_ready"), partial(lineup.ready.discard, device))
    rivals = [option for option in options if option.key == "bot"]  # for someone who is alone
    return replace(view, title=title, mood="cheering", actions=(hold_on, change, *rivals))


def without_a_seat(room: Room, match: Match, device: str, awaited: int | None = None) -> View:
    """Return what a phone shows during a match in which it has no seat.

    `awaited` is the seat for which the table has stopped, if it has.
    """
    offers = tuple(
        _play_as(person.name, partial(playing.play_as, room, match, person, device))
        for person in playing.lost_phones(room, match, awaited)
    )
    owners = room.on(device)
    if match.record.occasion or (owners and room.match_id != match.notes.id):
        return between_games(room, device)  # somebody is playing alone
    if not owners:
        note = Message("lobby.teams.late" if match.has_teams else "phone.late_note")
        late = View(Message("phone.late"), note, actions=offers)
        return _form(room, device, late, partial(playing.admit, room, match))
    player = owners[0]
    if device in room.changing:
        return _changing_form(room, player, device)
    has_place = any(seat.name == player.name for seat in match.notes.waiting)
    has_place |= match.has_teams and not match.over
    title = Message("phone.next_round" if has_place else "phone.next_game")
    actions = *offers, _change(partial(room.changing.add, device)), leave_button(room, player)
    return View(title, name=player.name, look=player.look, actions=actions)


def seat_of(match: Match, device: str, acting: int = 0) -> int | None:
    """Return the phone's seat. If it minds a friend's as well, the `acting` one comes first."""
    seats = [
        number
        for number, seat in enumerate(match.seats, 1)
        if seat.device == device or (seat.members and device in [m.device for m in seat.members])
    ]
    return acting if acting in seats else next(iter(seats), None)


def person_on(seat: Seat, device: str) -> Member:
    return next(person for person in seat.people if person.device == device)


def leave_button(room: Room, player: Player) -> PhoneButton:
    return PhoneButton("leave", Message("phone.leave"), partial(room.leave, player), tone="grave")


def paused(
    room: Room, match: Match, device: str, resume: Callable[[], object] | None
) -> View | None:
    """Return what a phone shows during a pause: the way to go home, and to `resume`."""
    actions = [PhoneButton("resume", Message("pause.resume"), resume, tone="go")] if resume else []
    if (number := seat_of(match, device)) is None:
        players = (person for seat in match.seats for person in seat.people)
        if not resume or any(room.is_present(each.device) for each in players):
            return None
        view = without_a_seat(room, match, device)  # or else nobody could ever resume
        return replace(view, actions=(*actions, *view.actions))
    seat = match.seats[number - 1]
    own = person_on(seat, device)
    if room.match_id == match.notes.id and (owners := room.on(device)):
        actions.append(leave_button(room, owners[0]))
    title, rules = Message("phone.paused"), match.record.rules
    team = Message("lobby.teams.yours", name=Name(seat.name)) if seat.members else None
    return View(title, team, name=own.name, look=own.look, actions=tuple(actions), rules=rules)


def _change(press: Callable[[], None]) -> PhoneButton:
    return PhoneButton("change", Message("phone.change"), press)


def _play_as(name: str, press: Callable[[], None]) -> PhoneButton:
    return PhoneButton(f"as {name}", Message("phone.play_as", name=Name(name)), press, tone="offer")


def _welcome(room: Room, device: str, absent: list[Player], free: Sequence[Player] = ()) -> View:
    """Return the form, and a way to play as any of the absent whose phone is lost."""
    lost = [player for player in absent if is_phone(player.device or "")]
    offers = tuple(_play_as(each.name, partial(room.lend, each, device)) for each in lost)
    return _form(room, device, View(Message("phone.welcome"), actions=offers), room.enter, free)


def _form(room: Room, device: str, view: View, enter: Enter, free: Sequence[Player] = ()) -> View:
    """Add the form to a view, unless the room is full. A `free` seat goes to its name's owner."""
    if room.is_full or device in room.phones:  # its owner rests until there is room
        return replace(view, title=Message("phone.full"), note=Message("phone.full_note"))

    def join(form: Join) -> Message | None:
        holder = room.named(form.name)
        if holder and holder in free:  # last time they played on a pad or the keys
            room.lend(holder, device)
            holder.is_placeholder = False
            return None
        if form.name and room.is_taken(form.name):
            is_lost = holder and holder.has_phone and not room.is_present(holder.device)
            return Message("phone.name_lost") if is_lost else _NAME_TAKEN
        enter(device, form.name, form.look)
        return None

    return replace(view, free_looks=room.free_looks(), join=join)


def _changing_form(room: Room, player: Player, device: str) -> View:
    def close() -> None:
        room.changing.discard(device)

    def join(form: Join) -> Message | None:
        if form.name and room.is_taken(form.name, by_other_than=player):
            return _NAME_TAKEN
        is_renamed = form.name != player.name
        if not form.name:
            player.name = ""  # to be called after the character again
        room.restyle(player, form.look)
        if is_renamed:
            room.rename(player, form.name)
        close()
        return None

    cancel = PhoneButton("cancel", Message("naming.cancel"), close)
    view = View(Message("phone.changing"), name=player.name, look=player.look, actions=(cancel,))
    return replace(view, free_looks=room.free_looks(besides=player), join=join)


def onlookers_view(room: Room, device: str, player: str, keys_are_used: bool) -> View | None:
    """A run of the Descent is one person's. Return any other phone's page, or None for theirs."""
    people = room.on(device)
    # A guest whom the game happened to call the same is somebody else.
    own_names = [name_key(p.name) for p in people if not is_called_after(p.name, p.look)]
    if name_key(player) in own_names:
        return None
    if not keys_are_used and is_given_name(player):
        return None  # nobody has put their name to the run, and nobody else is playing it
    title, note = Message("descent.watching", name=Name(player)), Message("descent.own_run")
    return View(title, note, name=people[0].name, look=people[0].look)
