import pytest

from game.disk.places import Places
from game.storage import games
from tests.game.storage.keeping import WaitingStore


@pytest.fixture
def places(tmp_path):
    return Places(tmp_path / "data")


@pytest.fixture
def launch(places):
    """Starts a copy of the game's store."""
    stores = []

    def launch():
        stores.append(WaitingStore(places))
        return stores[-1]

    yield launch
    for store in stores:
        store.close()


@pytest.fixture
def reads(monkeypatch):
    """The records that have been read."""
    paths, read_record = [], games.read_record
    monkeypatch.setattr(
        games, "read_record", lambda path, strict: paths.append(path) or read_record(path, strict)
    )
    return paths
