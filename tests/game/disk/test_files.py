import errno
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.disk.files import set_aside, write_atomically
from game.disk.places import Places
from game.storage import folder
from game.storage.folder import DataFolder
from tests.game.storage.keeping import files, full_disk


def test_a_write_makes_its_folder_and_is_utf_8(tmp_path):
    path = tmp_path / "new" / "file"
    write_atomically(path, "Жора\n")
    assert path.read_bytes() == "Жора\n".encode()
    assert files(path.parent) == [path]


def test_a_failed_write_leaves_the_old_text_and_no_draft(tmp_path):
    path = tmp_path / "file"
    write_atomically(path, "old")
    with full_disk(), pytest.raises(OSError, match="No space"):
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert files(tmp_path) == [path]


def test_a_folder_on_another_disk_than_the_scratch_is_still_written(tmp_path, monkeypatch):
    replace = Path.replace

    def within_one_folder(source, target):
        if source.parent != target.parent:
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        replace(source, target)

    monkeypatch.setattr(Path, "replace", within_one_folder)
    write_atomically(tmp_path / "far" / "file", "text", scratch=tmp_path)
    assert (tmp_path / "far" / "file").read_text() == "text"
    assert files(tmp_path) == [tmp_path / "far"]


def test_setting_aside_never_overwrites(tmp_path):
    path, aside = tmp_path / "file", []
    for text in "abc":
        path.write_text(text)
        aside.append(set_aside(path, tmp_path))
    assert [place.read_text() for place in aside] == ["a", "b", "c"]
    with pytest.raises(FileNotFoundError):
        set_aside(path, tmp_path)
    assert files(tmp_path) == aside


def test_the_lock_admits_one_at_a_time(tmp_path):
    path = tmp_path / "count"
    path.write_text("0")

    def add_one(_):
        copy = DataFolder(Places(tmp_path))
        with copy.writing():
            copy.write(path, str(int(path.read_text()) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(40)))
    assert path.read_text() == "40"


def test_the_lock_holds_against_another_process_and_dies_with_it(tmp_path, monkeypatch):
    path, ours = tmp_path / "file", DataFolder(Places(tmp_path))
    hold = "import sys, filelock\nwith filelock.FileLock(sys.argv[1]): print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    ours.work.mkdir()
    command = [sys.executable, "-c", hold, ours.work / "writing.lock"]
    with subprocess.Popen(command, **pipes) as holder, monkeypatch.context() as patch:
        holder.stdout.readline()
        patch.setattr(folder, "LOCK_SECONDS", 0.01)
        with pytest.raises(BlockingIOError):
            ours.write(path, "too soon")
        holder.kill()
    ours.write(path, "ours")
    assert path.read_text() == "ours"
