import logging
import threading

import pytest

from game.disk import log
from game.disk.log import start_log
from game.disk.places import Places
from game.disk.worker import Worker
from tests.game.storage.keeping import files, read_only_disk

AT_ONCE = Worker(on_error=print, background=False)


@pytest.fixture
def logger(monkeypatch):
    logger = logging.getLogger("shliff_shloff")
    level = logger.level
    monkeypatch.setattr(logger, "handlers", [])
    monkeypatch.setattr(logger, "propagate", False)
    yield logger
    logger.setLevel(level)


def test_the_file_appears_with_its_first_entry_and_takes_any_text(logger, places):
    logger.handlers.clear()  # pytest's own would put the lone surrogate into its report
    path = start_log(places, AT_ONCE)
    assert not places.data.exists()
    logger.error("Player %s", "Жора %s {} \ud800")
    heading, entry = path.read_text(encoding="utf-8").splitlines()
    assert heading.endswith("format 1")
    assert entry.endswith("ERROR Player Жора %s {} \\ud800")


def test_the_log_is_limited_and_keeps_the_newest_causes(logger, places):
    path = start_log(places, AT_ONCE)
    for number in range(80):
        logger.error("Failed", exc_info=ValueError("я" * 50_000 + f" cause {number}"))
    assert path.read_text(encoding="utf-8").endswith("cause 79\n")
    assert len(files(places.logs)) == 2
    for file in files(places.logs):
        assert file.stat().st_size <= log.FILE_SIZE
        assert file.read_bytes().startswith(log.HEADING)


def test_starting_again_replaces_the_handler(logger, places, tmp_path):
    first = start_log(Places(tmp_path / "first"), AT_ONCE)
    start_log(places, AT_ONCE)
    second = start_log(places, AT_ONCE)
    logger.info("once")
    assert not first.exists()
    assert second.read_text().count("once") == 1


def test_an_unwritable_disk_is_silent_and_the_log_resumes(logger, places, capsys):
    path = start_log(places, AT_ONCE)
    with read_only_disk():
        logger.error("late")
    logger.error("kept")
    assert capsys.readouterr().err == ""
    assert [line.split()[-1] for line in path.read_text().splitlines()[1:]] == ["late", "kept"]


def test_with_a_worker_an_entry_does_not_wait_for_the_disk(logger, places):
    worker, disk = Worker(on_error=pytest.fail), threading.Event()
    path = start_log(places, worker)
    worker.do(lambda: disk.wait(30))
    logger.error("queued")
    assert not path.exists()
    disk.set()
    assert worker.close() and path.read_text().endswith("queued\n")
