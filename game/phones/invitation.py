"""`phones.json` keeps what lets phones find their seats again after a restart.

Game records name a phone only as `phone3`, so sharing one gives nothing away.
"""

from pathlib import Path
from typing import NamedTuple

from ..storage.folder import DataFolder
from ..storage.json_files import checked, count, read_json, to_json
from ..storage.kept_file import KeptFile

FORMAT = 1
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that a code spells no word
CODE_LENGTH = 5
SECRET_BYTES = 12
HIGHEST_PORT = 65535


class Invitation(NamedTuple):
    """How phones get in, and which have."""

    secret: str = ""  # in the QR code; empty until phones are switched on
    code: str = ""  # the short one, for typing
    # Each phone that has had a seat, oldest first: a digest of its token, and its device's name.
    guests: tuple[tuple[str, str], ...] = ()
    # How many devices have been named. No name is used twice, so nobody inherits a saved seat.
    named: int = 0
    address: str = ""  # the one that was shown last
    port: int = 0  # the one that was open last
    port_setting: int = 0  # what `phones.port` was at that time
    matches: tuple[str, ...] = ()  # the ids of the latest matches that had phones switched on

    def with_new_keys(self) -> "Invitation":
        """Return it with another secret and code. Guests keep their tokens."""
        import secrets  # late, to keep the launch quick

        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        return self._replace(secret=secrets.token_hex(SECRET_BYTES), code=code)


def invitation_file(folder: DataFolder) -> KeptFile[Invitation]:
    """Return phones.json, not yet read."""
    return KeptFile(folder, folder.places.data / "phones.json", _read, _to_json, Invitation())


def _read(path: Path) -> Invitation:
    content = read_json(path, FORMAT)
    guests = checked(content.get("guests"), dict)
    return Invitation(
        secret=checked(content.get("secret"), str),
        code=checked(content.get("code"), str),
        guests=tuple((digest, checked(device, str)) for digest, device in guests.items()),
        named=count(content.get("named")),
        address=checked(content.get("address"), str),
        port=min(count(content.get("port")), HIGHEST_PORT),
        port_setting=count(content.get("port_setting")),
        matches=tuple(checked(each, str) for each in checked(content.get("matches"), list)),
    )


def _to_json(invitation: Invitation) -> str:
    return to_json(FORMAT, invitation._asdict() | {"guests": dict(invitation.guests)})
