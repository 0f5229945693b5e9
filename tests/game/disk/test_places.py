"""Nothing that a user's bot does to the process moves the user's files."""

import logging
from pathlib import Path

import pytest

from game.disk.log import start_log
from game.disk.places import Places
from game.disk.worker import Worker
from game.storage.folder import DataFolder

AT_ONCE = Worker(on_error=print, background=False)

VARIABLES = ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME")


@pytest.mark.parametrize("data_dir", [Path("data"), Path(), None])
def test_a_new_directory_and_environment_move_nothing(tmp_path, monkeypatch, data_dir):
    def move_to(home):
        home.mkdir()
        monkeypatch.chdir(home)
        for variable in VARIABLES:
            monkeypatch.setenv(variable, str(home))

    move_to(tmp_path / "ours")
    places = Places(data_dir)
    if not places.data.is_relative_to(tmp_path):
        pytest.skip("this system does not take its usual folders from the environment")
    monkeypatch.setattr(logging.getLogger("shliff_shloff"), "handlers", [])
    log = start_log(places, AT_ONCE)
    move_to(tmp_path / "bots")
    DataFolder(places).write(places.remembered, "kept")
    logging.getLogger("shliff_shloff").warning("logged")
    assert places.remembered.read_text() == "kept" and "logged" in log.read_text()
    assert all(path.is_relative_to(tmp_path / "ours") for path in vars(places).values())
    assert not list((tmp_path / "bots").iterdir())
