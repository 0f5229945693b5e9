"""Who may come in: a phone with the secret, the short code, or a token from an earlier visit."""

import hashlib
import re
import secrets
import time
import unicodedata
from collections import deque
from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from ..storage.kept_file import KeptFile
from .invitation import SECRET_BYTES, Invitation, Keys, new_keys
from .messages import Hello

# After so many wrong codes in a minute, even the right one is refused. The secret still works.
WRONG_FROM_ONE, WRONG_FROM_ALL, MINUTE = 5, 20, 60
MOST_GUESTS = 120  # tokens that are remembered
TOKEN_BYTES, NAME_BYTES = 16, 8
_A_SECRET = re.compile(f"[0-9a-f]{{{2 * SECRET_BYTES}}}")
# Cyrillic and Greek capitals, and digits, that look like a code's letters.
_LOOK_ALIKES = str.maketrans("ВСНЈКМРԚЅТԜХΒΗΚΜΝΡΤΧΖ8652", "BCHJKMPQSTWXBHKMNPTXZBGSZ")


class TurnedAway(Exception):
    """A phone may not come in. The reason is a key under `phone.page` in the catalogue."""


class Guest(NamedTuple):
    """A phone that has been let in."""

    device: str  # `phone` and random digits, so that no other phone ever has its seats
    token: str  # lets it back in as the same device


def new_guest() -> Guest:
    """Return a device's name and a token that no phone has had."""
    return Guest(f"phone{secrets.token_hex(NAME_BYTES)}", secrets.token_hex(TOKEN_BYTES))


def as_code(typed: str) -> str:
    """Return the code that somebody meant, however their keyboard wrote it.

    >>> as_code(" bc-d fg. ")
    'BCDFG'
    """
    capitals = unicodedata.normalize("NFKD", typed).upper().translate(_LOOK_ALIKES)
    return "".join(each for each in capitals if each.isupper() or each.isdigit())


class KeyCheck:
    """Checks secrets and short codes, and stops whoever is guessing."""

    def __init__(self) -> None:
        self._wrong: deque[tuple[float, str]] = deque()  # when a wrong code came, and from where

    def match(self, given: str, valid: Sequence[Keys], sender: str) -> Keys:
        """Return the keys whose secret or code was given, or raise `TurnedAway`."""
        for keys in valid:
            if is_same(given, keys.secret):
                return keys
        if not given:
            raise TurnedAway("needs_code")
        if _A_SECRET.fullmatch(given):  # too long to be guessed, so it is not counted
            raise TurnedAway("old_link")
        now = time.monotonic()
        while self._wrong and self._wrong[0][0] < now - MINUTE:
            self._wrong.popleft()
        from_sender = sum(address == sender for _, address in self._wrong)
        if from_sender >= WRONG_FROM_ONE or len(self._wrong) >= WRONG_FROM_ALL:
            raise TurnedAway("too_many_tries")
        for keys in valid:
            if is_same(as_code(given), keys.code):
                return keys
        self._wrong.append((now, sender))
        raise TurnedAway("wrong_code")


class Door:
    """Checks each phone's first message. The server's thread and the game's both use it.

    Each change is an edit of the file, so it never replaces what could not be read yet.
    """

    def __init__(self, file: KeptFile[Invitation]) -> None:
        self._file = file
        # These serve while the file has none. A link with this secret works even after that.
        self._keys = new_keys()
        self._check = KeyCheck()
        file.change(partial(_with_some_keys, self._keys))

    @property
    def invitation(self) -> Invitation:
        """What the file holds, but never without keys."""
        return _with_some_keys(self._keys, self._file.value)

    def admit(self, hello: Hello, sender: str) -> Guest:
        """Return who this is, or raise `TurnedAway`. `sender` is its network address.

        Raises `TimeoutError` for a token that cannot be checked yet. That phone will try again.
        """
        knows_guests, invitation = self._file.loaded, self.invitation
        if device := dict(invitation.guests).get(digest(hello.token)):
            return Guest(device, hello.token)
        valid = Keys(invitation.secret, invitation.code), self._keys
        if hello.token and not knows_guests and not is_same(hello.key, self._keys.secret):
            raise TimeoutError
        self._check.match(hello.key, valid, sender)
        return new_guest()

    def remember(self, guest: Guest, seated: Collection[str]) -> None:
        """Let this guest's token work from now on. The oldest that is not `seated` makes room."""

        def edit(invitation: Invitation) -> Invitation:
            guests = dict(invitation.guests) | {digest(guest.token): guest.device}
            if len(guests) > MOST_GUESTS:
                del guests[next(key for key, device in guests.items() if device not in seated)]
            return invitation._replace(guests=tuple(guests.items()))

        self._file.change(edit)

    def shut_out(self, device: str) -> None:
        """Forget a guest's token, and change the secret and the code that it knows."""
        secret, code = self._keys = new_keys()

        def edit(invitation: Invitation) -> Invitation:
            guests = tuple((key, other) for key, other in invitation.guests if other != device)
            return invitation._replace(guests=guests, secret=secret, code=code)

        self._file.change(edit)


def _with_some_keys(keys: Keys, invitation: Invitation) -> Invitation:
    if invitation.secret and invitation.code:
        return invitation
    return invitation._replace(secret=keys.secret, code=keys.code)


def digest(text: str) -> str:
    """Return what is kept of a token: enough to know it again, and no more."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def is_same(given: str, expected: str) -> bool:
    """Compare in a time that says nothing about how much was right."""
    return secrets.compare_digest(digest(given), digest(expected))
