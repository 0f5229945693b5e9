"""`phones.json` keeps what lets phones find their seats again after a restart.

Game records name a phone only by a random name, such as `phone5c1f09ab3e72d486`, so
sharing one gives nothing away.
"""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..disk.files import OWNER_ONLY
from ..storage.folder import DataFolder
from ..storage.json_files import checked, count, read_json, to_json
from ..storage.kept_file import KeptFile

FORMAT = 2  # format 1 numbered the phones, and kept the count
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
    address: str = ""  # the last that the host chose, or at which a phone took a seat
    port: int = 0  # the one that was open last
    port_setting: int = 0  # what `phones.port` was at that time


class Keys(NamedTuple):
    """What lets a new phone in."""

    secret: str
    code: str


def new_keys() -> Keys:
    """Return a secret and a code that nobody has seen."""
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    return Keys(secrets.token_hex(SECRET_BYTES), code)


def invitation_file(folder: DataFolder) -> KeptFile[Invitation]:
    """Return phones.json, not yet read."""
    path = folder.places.data / "phones.json"

    def read(path: Path) -> Invitation:
        # It may come from an older version, or from a backup.
        for copy in (path, *folder.damaged.glob(f"{path.name}.*")):
            with suppress(OSError):
                copy.chmod(OWNER_ONLY)
        return _read(path)

    return KeptFile(folder, path, read, _to_json, Invitation(), private=True)


def _read(path: Path) -> Invitation:
    content = read_json(path, FORMAT)
    guests = checked(content.get("guests"), dict)
    return Invitation(
        secret=checked(content.get("secret"), str),
        code=checked(content.get("code"), str),
        guests=tuple((digest, checked(device, str)) for digest, device in guests.items()),
        address=checked(content.get("address"), str),
        port=min(count(content.get("port")), HIGHEST_PORT),
        port_setting=count(content.get("port_setting")),
    )


def _to_json(invitation: Invitation) -> str:
    return to_json(FORMAT, invitation._asdict() | {"guests": dict(invitation.guests)})
