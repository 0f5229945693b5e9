"""phones.json is private, and nothing that happens to it gives a phone another's seat."""

import os
import stat

import pytest

from game.phones.door import Door
from game.phones.invitation import invitation_file
from game.phones.messages import Hello
from game.storage.folder import DataFolder
from tests.game.storage.keeping import unreadable

posix = pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")


def open_door(places):
    folder = DataFolder(places, background=False)
    file = invitation_file(folder)
    file.read_at_launch()
    return folder, Door(file)


def seated(door, secret=None):
    guest = door.admit(Hello(secret or door.invitation.secret, ""), "a phone")
    door.remember(guest, ())
    return guest


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.parametrize("fate", ["deleted", "damaged", "restored from a backup"])
def test_no_device_is_named_twice(places, fate):
    _, door = open_door(places)
    path = places.data / "phones.json"
    backup, ada = path.read_text(), seated(door)
    path.unlink() if fate == "deleted" else path.write_text("" if fate == "damaged" else backup)
    assert seated(open_door(places)[1]).device != ada.device


def test_a_file_that_is_read_late_loses_no_guest_and_no_link(places):
    _, door = open_door(places)
    ada, secret = seated(door), door.invitation.secret
    with unreadable(places.data / "phones.json"):
        folder, door = open_door(places)
        shown_meanwhile, bo = door.invitation.secret, seated(door)
        with pytest.raises(TimeoutError):  # not turned away, so her phone keeps its token
            door.admit(Hello(secret, ada.token), "Ada")
    assert folder.close()
    assert seated(door, shown_meanwhile)
    _, door = open_door(places)
    assert [door.admit(Hello("", each.token), "") for each in (ada, bo)] == [ada, bo]
    assert door.invitation.secret == secret


@posix
def test_the_file_and_its_drafts_are_the_owners_alone(places, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_mode))
    seated(open_door(places)[1])
    assert {stat.S_IMODE(each) for each in synced if stat.S_ISREG(each)} == {0o600}
    assert mode(places.data / "phones.json") == 0o600


@posix
@pytest.mark.parametrize("text", ['{"format": 1, "secret": "cut sho', '{"format": 9}'])
def test_older_and_damaged_copies_become_private_at_launch(places, text):
    (places.data / "damaged").mkdir(parents=True)
    for name in ("phones.json", "damaged/phones.json.damaged-1"):
        (places.data / name).write_text(text)
        (places.data / name).chmod(0o644)
    invitation_file(DataFolder(places, background=False)).read_at_launch()
    assert [mode(path) for path in places.data.rglob("phones.json*")] == [0o600] * 2
