"""Getting ready for a match: who will play, on which device, and who is ready."""

from collections.abc import Sequence
from itertools import count, cycle

from ..bots import CHARACTERS, default_opponents
from ..play import Seat
from ..play.devices import DESK, is_phone
from ..play.seats import LOOKS, MOST_PEOPLE
from ..rules import MAX_PLAYERS, MIN_PLAYERS
from .room import Player, Room
from .seating import default_seats, is_called_after, with_own_looks
from .teams import Sides, team_seats

USUAL_SEATS = 4  # the `players` setting, when nobody has changed it
TIME_TO_JOIN = 30  # seconds for which the lobby waits for someone who has scanned its code


class Lineup:
    """The room, as the lobby sees it.

    A person's seat is *free* until a pad or a key is pressed for it. One that is still free when
    the game starts keeps its pad if that is plugged in, and otherwise shares a device that has
    joined. A phone's seat is never free, and a phone is never shared.
    """

    def __init__(self, room: Room, usual: Sequence[Seat] = (), placeholders: bool = False) -> None:
        """An empty room gets the `usual` seats. `placeholders` go when a second player joins."""
        self.sides = Sides(room)
        self.room, room.match_id, room.seats = room, "", ()
        self.ready: set[str] = set()  # devices
        self.busy: set[str] = set()  # the devices that are changing a seat on the big screen
        self.just_named: set[Player] = set()  # they are here, even without a device of their own
        self._numbers: dict[Player, int] = {}
        self._patience: dict[str, float] = {}  # by phone: the seconds that it has left to join
        for player in room.players:
            if not player.has_phone:
                player.borrowed = None
        for seat in () if room.in_view else usual:
            player = room.add_bot(seat.bot) if seat.bot else room.enter(None)
            player.is_placeholder = placeholders
        self._make_way()

    @property
    def players(self) -> list[Player]:
        """Everyone in the line, in playing order."""
        return self.room.in_view

    @property
    def devices(self) -> list[str]:
        """The devices that have a seat, and that the game will wait for."""
        phones = [player.device for player in self.players if is_phone(player.device or "")]
        here = [each for each in phones if each in self.ready or not self.room.is_away(each)]
        return [*self.room.joined, *dict.fromkeys(filter(None, here))]

    @property
    def has_room_for_bot(self) -> bool:
        """Whether a bot may be added. A crowd has none."""
        return len(self.players) < MAX_PLAYERS

    @property
    def teams(self) -> list[list[Player]]:
        """Who would play with whom. It is empty if everyone plays for themselves."""
        return self.sides.of([player for player in self.settled() if not player.bot])

    @property
    def team_seats(self) -> list[Seat]:
        return team_seats([[player.member() for player in team] for team in self.teams])

    @property
    def awaited(self) -> int:
        """How many more people must be ready before the game can start."""
        changing = self.busy | self.room.changing
        unready = changing | (set(self.devices) - self.ready)
        typing = 0 if self.room.is_full else sum(left > 0 for left in self._patience.values())
        return len(unready) + max(typing, MIN_PLAYERS - len(self.settled()))

    @property
    def all_ready(self) -> bool:
        """Whether somebody has joined, and there is nobody left to wait for."""
        return bool(self.devices) and not self.awaited

    @property
    def absent(self) -> list[Player]:
        """The people whom nobody has joined as, and those whose phone is away."""
        devices = self.devices
        return [each for each in self.players if not each.bot and each.device not in devices]

    @property
    def free_seats(self) -> list[Player]:
        """The people's seats that any pad or key may take."""
        return [player for player in self.absent if not player.has_phone]

    @property
    def unwanted(self) -> list[Player]:
        """The people whom "Remove free seats" removes."""
        return [player for player in self.absent if player not in self.just_named]

    def team_of(self, player: Player) -> Seat | None:
        return next((seat for seat in self.team_seats if player.member() in seat.members), None)

    def number(self, player: Player) -> int:
        """Return a number that stays the player's own, whatever their name, look and place."""
        if player not in self._numbers:
            line = self.players
            self._numbers = {each: n for each, n in self._numbers.items() if each in line}
            for each in (*line, player):
                free = (n for n in count() if n not in self._numbers.values())
                self._numbers.setdefault(each, next(free))
        return self._numbers[player]

    def own(self, device: str) -> Player:
        """Return the device's first person. Any others are friends who share the device."""
        return self.room.on(device)[0]

    def held_by_others(self, device: str) -> list[Player]:
        others = set(self.devices) - {device}
        return [player for player in self.players if player.device in others]

    def update(self, seconds: float, phones: Sequence[str]) -> None:
        """Let time pass. `phones` are all that are connected, with a seat or without."""
        for phone in phones:
            is_seated = bool(self.room.on(phone))
            left = self._patience.get(phone, TIME_TO_JOIN)
            self._patience[phone] = 0 if is_seated else left - seconds
        self._patience = {phone: self._patience[phone] for phone in phones}
        self._make_way()
        self.ready.intersection_update(self.devices)

    def join(self, device: str, wanted: Player | None = None) -> bool:
        """Give a pad or keys a seat, taking a bot's if it must. Return whether there was one."""
        room = self.room
        room.leave(*(player for player in self.players if player.bot and player.is_placeholder))
        room.wake(device)
        if wanted or not room.on(device):
            if player := wanted or self._seat_to_take():
                player.own_device, player.is_placeholder = device, False
            elif room.is_full:
                return False
            else:
                room.enter(device)
        room.note_press(device)
        self._make_way()
        return True

    def hand_over(self, old: str, new: str) -> None:
        for player in self.room.on(old):
            self.room.lend(player, new)

    def leave(self, device: str) -> None:
        """Take a pad or keys out of the line. Their people keep their names for next time."""
        for player in self.room.on(device):
            player.is_resting = True
        self.ready.discard(device)

    def set_ready(self, device: str) -> None:
        """Mark the device as ready, and add a bot if there is nobody to play against.

        A phone gets no bot: it is only the quickest of a party, and must not start without them.
        """
        if len(self.settled()) < MIN_PLAYERS and self.has_room_for_bot and not is_phone(device):
            (character,) = default_opponents(1, MIN_PLAYERS)
            self.room.add_bot(character).is_placeholder = True
        self.ready.add(device)

    def add_bot(self) -> None:
        """Add a bot, of the character that the table has fewest of."""
        present = [player.bot for player in self.players]
        characters = default_opponents(len(CHARACTERS), len(self.players) + 1)
        self.room.add_bot(min(characters, key=present.count))

    def move(self, player: Player, by: int) -> None:
        """Move a player earlier (-1) or later (1) in the order, wrapping round at the ends."""
        line = self.players
        index = line.index(player)
        line.insert((index + by) % len(line), line.pop(index))
        self.room.players = line + [each for each in self.room.players if each not in line]

    def settled(self) -> dict[Player, str | None]:
        """Return those who would play now, each with the device that they would play on."""
        room, devices, playing = self.room, self.devices, {}
        shared = cycle(room.joined)
        for player in self.players:
            has_pad = room.is_connected(player.device) and player.device not in DESK
            if player.bot or player.device in devices or has_pad:
                playing[player] = player.device
            elif room.joined and not player.has_phone:
                playing[player] = next(shared)
        return dict(list(playing.items())[:MOST_PEOPLE])

    def start(self) -> list[Seat]:
        """Settle who plays, and return their seats."""
        self._fit_the_table()
        playing = self.settled()
        for player in self.room.players:
            player.is_playing, player.is_placeholder = player in playing, False
            if player in playing and playing[player] != player.device:
                player.borrowed = playing[player]
        teams = self.team_seats
        return with_own_looks(teams + [each.seat() for each in playing if each.bot or not teams])

    def _make_way(self) -> None:
        """Placeholders go once a real party gathers, and bots when people need their seats."""
        devices = self.devices
        has_phones = any(map(is_phone, devices))
        # A keyboard and a mouse may be one person.
        if has_phones or (len(devices) > 1 and not DESK.issuperset(devices)):
            self.room.leave(*(player for player in self.players if player.is_placeholder))
        if has_phones:
            nobodies = [each for each in self.free_seats if each.own_device is None]
            self.room.leave(*(each for each in nobodies if is_called_after(each.name, each.look)))
        self._fit_the_table()
        self._tell_apart()

    def _fit_the_table(self) -> None:
        """If there are too many, bots go. Then people rest until there is room, absentees first."""
        absent, last_first = self.absent, self.players[::-1]
        last_first.sort(key=lambda each: (not each.bot, bool(each.own_device), each not in absent))
        bots = sum(bool(player.bot) for player in last_first)
        too_many = max(0, min(bots, len(last_first) - MAX_PLAYERS), len(last_first) - MOST_PEOPLE)
        for player in last_first[:too_many]:
            if player.own_device:
                player.is_resting = True
            else:
                self.room.leave(player)

    def _tell_apart(self) -> None:
        """Somebody who is back may find their character in use. The earlier in line keeps it."""
        seen: set[int] = set()
        for player in sorted(self.players, key=lambda each: bool(each.bot or each.is_placeholder)):
            if player.look in seen and len(seen) < LOOKS:
                self.room.restyle(player, player.look)
            seen.add(player.look)

    def _seat_to_take(self) -> Player | None:
        """Pick a seat that is nobody's, or whose pad has gone.

        Only at a full table does a newcomer get one whose owner may yet press, or a friend's.
        """
        room, free = self.room, sorted(self.free_seats, key=lambda each: bool(each.own_device))
        seats = [player for player in free if not room.is_connected(player.own_device)]
        if room.is_full:
            seats += free + [friend for held in room.joined for friend in room.on(held)[1:]]
        return next(iter(seats), None)


def usual_lineup(room: Room, players: int, bots: int, opener: str | None) -> Lineup:
    """Line the room up for the pad or keys that asked. Without any, no seat is laid out for one."""
    if opener:
        room.wake(opener)
    usual = [seat for seat in default_seats(players, bots) if seat.bot or opener]
    return Lineup(room, usual, placeholders=(players, bots) == (USUAL_SEATS, 0))
