import doctest
import os
import threading

from game.storage import kept_file
from game.storage.folder import DataFolder
from game.storage.kept_file import KeptFile


def counter(folder):
    path = folder.places.data / "count"
    return KeptFile(folder, path, lambda path: int(path.read_text()), str, empty=0)


def test_the_example_runs():
    failed, tried = doctest.testmod(kept_file)
    assert tried and not failed


def test_edits_that_outrun_the_disk_show_at_once_and_share_a_write(places, monkeypatch):
    folder, disk, renames, replace = DataFolder(places), threading.Event(), [], os.replace
    monkeypatch.setattr(os, "replace", lambda *paths: renames.append(paths) or replace(*paths))
    folder.worker.do(lambda: disk.wait(30))
    kept = counter(folder)
    for _ in range(50):
        kept.change(lambda count: count + 1)
    assert (kept.value, kept.loaded) == (50, False)
    disk.set()
    assert folder.close()
    assert ((places.data / "count").read_text(), len(renames)) == ("50", 1)


def test_each_edit_of_two_copies_reaches_the_file_once(places):
    folders = [DataFolder(places), DataFolder(places)]
    copies = [counter(folder) for folder in folders]
    for number in range(200):
        copies[number % 2].change(lambda count: count + 1)
        if number % 25 == 0:
            folders[0].worker.flush()
    assert all(folder.close() for folder in folders)
    assert (places.data / "count").read_text() == "200"
