"""Who is here: each one's name, character and device."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from math import inf

from ..bots import CHARACTERS
from ..play import Seat
from ..play.devices import is_phone
from ..play.seats import LOOKS, MOST_PEOPLE, Member, name_key
from . import seating

RELOAD_SECONDS = 3  # a silent phone still counts as there, so that a reload stops no game
AWAY_SECONDS = 15  # after so long, the lobby stops waiting for it


@dataclass(eq=False)
class Player:
    """A person in the room, or a bot that they have asked to play."""

    name: str  # nobody else in the room has it
    look: int
    bot: str | None = None
    own_device: str | None = None  # None for a seat that nobody has taken yet
    borrowed: str | None = None  # what they play on until their own device is back
    is_playing: bool = False  # has a seat in the room's match, or is waiting for one
    is_resting: bool = False  # is out of the line, and back as soon as their device asks
    wants_hints: bool = False  # the hint shows at each of their choices
    is_placeholder: bool = False  # nobody asked for it, so it makes way for real people

    @property
    def device(self) -> str | None:
        """What they play on now."""
        return self.borrowed or self.own_device

    @property
    def has_phone(self) -> bool:
        return is_phone(self.own_device or "")

    def seat(self) -> Seat:
        return Seat(self.name, self.look, self.bot, self.device)

    def switch_hints(self) -> None:
        self.wants_hints = not self.wants_hints

    def member(self) -> Member:
        return Member(self.name, self.look, self.device)


class Room:
    """The people and their bots, in playing order.

    Somebody leaves only when they say so, or the host does. A device that goes silent changes
    nothing but what `is_present` answers.

    >>> room = Room()
    >>> ada = room.enter("phone1", "Ada")
    >>> room.lend(ada, "phone2")
    >>> ada.device
    'phone2'
    >>> room.notice({"phone1", "phone2"}, seconds=0)  # her own phone is back
    >>> ada.device
    'phone1'
    """

    def __init__(self, as_drawn: Callable[[str], str] = str) -> None:
        """`as_drawn` gives a name as the big screen writes it. Names are compared in that form."""
        self.players: list[Player] = []
        self.match_id = ""  # of the match that the room is playing, or played last
        self.seats: tuple[Seat, ...] = ()  # that match's, and its members'; some may have gone home
        self.lobby_teams: list[list[Player]] = []  # as the lobby last showed them
        self.changing: set[str] = set()  # the phones that have their name or character open
        self.takes_phones = False
        self._as_drawn = as_drawn
        self._connected: Collection[str] = ()
        self._pressed: list[str] = []  # the pads and keys that somebody is holding
        self._silent: dict[str, float] = {}  # by phone: the seconds since it was last there

    # Who is here

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.bot]

    @property
    def in_view(self) -> list[Player]:
        """The players who could take part. While phones are off, their owners cannot."""
        awake = [player for player in self.players if not player.is_resting]
        return [each for each in awake if self.takes_phones or not is_phone(each.device or "")]

    @property
    def is_full(self) -> bool:
        """Whether nobody more can come in. Bots and placeholders would make way."""
        people = [each for each in self.in_view if not (each.bot or each.is_placeholder)]
        return len(people) >= MOST_PEOPLE

    @property
    def phones(self) -> set[str]:
        """Every phone that somebody owns or has borrowed."""
        devices = (each for player in self.players for each in (player.own_device, player.borrowed))
        return {device for device in devices if device and is_phone(device)}

    @property
    def joined(self) -> list[str]:
        """The pads and keys that somebody plays on, and has pressed since launch."""
        return [device for device in self._pressed if self.on(device)]

    def on(self, device: str) -> list[Player]:
        """Return the people who play on this device, its owner first."""
        holders = [each for each in self.players if each.device == device and not each.is_resting]
        return sorted(holders, key=lambda player: player.own_device != device)

    def named(self, name: str) -> Player | None:
        """Return the player whose name is this one, or would look just like it on the screen."""
        drawn = self._key(name)
        return next((player for player in self.players if self._key(player.name) == drawn), None)

    def free_looks(self, besides: Player | None = None) -> tuple[int, ...]:
        """Return the characters that a person may pick. If none is free, any may be shared."""
        others = (each for each in self.in_view if each is not besides)
        taken = {each.look for each in others if not self._gives_way(each)}
        return tuple(look for look in range(LOOKS) if look not in taken) or tuple(range(LOOKS))

    # Whose device is there

    def notice(self, connected: Collection[str], seconds: float) -> None:
        """Say which devices are connected now, and how much time has passed."""
        self._connected = connected
        for player in self.players:
            if player.has_phone and player.own_device in connected:
                player.borrowed = None
        for phone in self.phones.intersection(connected):
            self.wake(phone)
        self._silent = {
            phone: 0 if phone in connected else self._silent.get(phone, 0) + seconds
            for phone in (self.phones if self.takes_phones else ())
        }
        self.changing = {phone for phone in self.changing if not self.is_away(phone)}
        self._pressed = [device for device in self.joined if device in connected]

    def is_connected(self, device: str | None) -> bool:
        """Whether the device is there at this very moment."""
        return device in self._connected

    def is_present(self, device: str | None) -> bool:
        """Whether the device is connected, or is a phone that was a moment ago."""
        return self._seconds_gone(device) < RELOAD_SECONDS

    def is_away(self, device: str | None) -> bool:
        """Whether the device has been gone for too long to wait for."""
        return self._seconds_gone(device) >= AWAY_SECONDS

    def _seconds_gone(self, device: str | None) -> float:
        if device in self._connected:
            return 0
        if device and self.takes_phones and device in self.phones:
            return self._silent.get(device, 0)
        return inf

    # Coming, changing and going

    def enter(self, device: str | None, name: str = "", look: int | None = None) -> Player:
        """Add a person. Without a name that is free, they are called after their character."""
        player = Player("", self._unused_look(), own_device=device)
        self.players.append(player)
        self.restyle(player, player.look if look is None else look)
        self.rename(player, name)
        return player

    def add_bot(self, character: str) -> Player:
        bot = Player("", self._unused_look(), character)
        self._give_name(bot)
        self.players.append(bot)
        return bot

    def rename(self, player: Player, name: str) -> bool:
        """Give the player this name, unless it is empty or taken. Return whether they have it."""
        if not name or self.is_taken(name, by_other_than=player):
            return False
        other = self.named(name)
        if other and other is not player:  # the same person, on another device
            self.leave(other)
        player.name, player.is_placeholder = name, False
        return True

    def is_taken(self, name: str, by_other_than: Player | None = None) -> bool:
        """Whether somebody else who could take part has this name."""
        other = self.named(name)
        if other is None:  # a bot that finishes somebody's match is only at the table
            drawn = self._key(name)
            return any(seat.bot and self._key(seat.name) == drawn for seat in self.seats)
        could_play = other in self.in_view or (other.has_phone and self.takes_phones)
        return could_play and other is not by_other_than and not other.is_placeholder

    def restyle(self, player: Player, look: int) -> None:
        """Give a player this character, or the next that is free.

        One who was called after the old character is called after the new one.
        """
        if seating.is_called_after(player.name, player.look):
            player.name = ""
        player.look = min(self.free_looks(besides=player), key=lambda each: (each - look) % LOOKS)
        player.is_placeholder = False
        for other in self.players:
            if other is not player and other.look == player.look and self._gives_way(other):
                other.look = self._unused_look()
                if not other.bot:
                    self._give_name(other)
        if not player.name:
            self._give_name(player)

    def next_character(self, bot: Player) -> None:
        """Make a bot the next of the game's characters."""
        after = CHARACTERS.index(bot.bot) + 1 if bot.bot in CHARACTERS else 0
        bot.bot, bot.is_placeholder = CHARACTERS[after % len(CHARACTERS)], False
        self._give_name(bot)

    def lend(self, player: Player, device: str) -> None:
        """Let a person play on another device. A phone's owner has it back when it returns."""
        if player.has_phone:
            player.borrowed = None if device == player.own_device else device
        else:
            player.own_device, player.borrowed = device, None
        self.note_press(device)

    def wake(self, device: str) -> None:
        """Bring back whoever was resting on this device."""
        for player in self.players:
            if player.is_resting and player.device == device and not self.is_full:
                player.is_resting = False

    def note_press(self, device: str) -> None:
        """Say that somebody is holding this pad or these keys."""
        if device not in self._pressed and not is_phone(device):
            self._pressed.append(device)

    def note_holders(self, people: Iterable[Member]) -> None:
        """Count these people's pads and keys as held, if they are plugged in."""
        for person in people:
            if person.device and self.is_connected(person.device):
                self.note_press(person.device)

    def leave(self, *players: Player) -> None:
        for player in players:
            self.players.remove(player)
        self.changing &= self.phones

    def clear(self) -> None:
        """Send everyone home."""
        self.players, self.changing, self.match_id, self.seats = [], set(), "", ()
        self.lobby_teams = []

    def _key(self, name: str) -> str:
        return name_key(self._as_drawn(name))

    def _gives_way(self, player: Player) -> bool:
        """Whether a person may have this one's character. A bot keeps its own during a match."""
        return player.is_placeholder or bool(player.bot and not self.seats)

    def _unused_look(self) -> int:
        """Return a character that nobody in view has and, if possible, nobody else either."""
        in_view = [player.look for player in self.in_view]
        anywhere = [each.look for each in self.players] + [seat.look for seat in self.seats]
        return min(range(LOOKS), key=lambda look: (in_view.count(look), look in anywhere))

    def _give_name(self, player: Player) -> None:
        """Call a player after their character. A seat's name would give them that seat."""
        key = f"bot.{player.bot}.name" if player.bot else f"emblem.n{player.look + 1}"
        taken = {self._key(each.name) for each in self.players if each is not player}
        taken |= {self._key(seat.name) for seat in self.seats}
        names = seating.numbered(seating.given_name(key))
        player.name = next(name for name in names if self._key(name) not in taken)
