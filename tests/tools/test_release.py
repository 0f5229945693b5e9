"""The steps of a release that need no other computer."""

import hashlib
import shutil
import subprocess
import sys
import tarfile

import pytest

from game import __version__
from game.refusal import Refusal
from tools.dist import HERE, ROOT, notices, release, sources

TAG = f"v{__version__}"


def test_the_notes_are_the_changelogs_newest_entry():
    changelog = f"# Changelog\n\n## {__version__}\n\n### New\n\nTeams.\n\n## 1.0.0\n\nCards.\n"
    notes = release.notes(TAG, changelog)
    assert notes.startswith("### New\n\nTeams.\n") and "Cards" not in notes
    assert sources.ARCHIVE.name in notes


@pytest.mark.parametrize(
    ("tag", "heading", "words"),
    [("v0.1.0", __version__, f"makes it {TAG}"), (TAG, "Unreleased", "entry is 'Unreleased'")],
)
def test_the_tag_the_version_and_the_changelog_must_agree(tag, heading, words):
    with pytest.raises(Refusal, match=words):
        release.notes(tag, f"# Changelog\n\n## {heading}\n\nTeams.\n")


def test_each_archive_of_this_version_gets_a_checksum_and_the_sources_must_be_there(tmp_path):
    download = f"shliff-shloff-{__version__}-windows-x64.zip"
    for name in (download, "shliff-shloff-1.0.0-windows-x64.zip", "notes.md"):
        (tmp_path / name).write_bytes(b"abc")
    with pytest.raises(Refusal, match="must go with the downloads"):
        release.checksums(tmp_path)
    (tmp_path / sources.ARCHIVE.name).write_bytes(b"")
    assert release.checksums(tmp_path).splitlines() == [
        f"{hashlib.sha256(b'').hexdigest()}  {sources.ARCHIVE.name}",
        f"{hashlib.sha256(b'abc').hexdigest()}  {download}",
    ]


def test_the_sources_are_those_of_the_versions_in_a_download():
    assert set(sources.PACKAGES) <= set((HERE / "versions.txt").read_text("utf-8").split())


def test_every_lgpl_library_in_a_wheel_has_a_source():
    under_lgpl = f"{notices.CARRIED['lgpl-2.1']} {notices.CARRIED['lgpl-3']}"
    with_source = " ".join(names for carried in sources.PACKAGES.values() for names in carried)
    assert sorted(with_source.split()) == sorted(under_lgpl.split())


@pytest.fixture
def one_library(tmp_path, monkeypatch):
    """The file that stands for a library's source on its makers' site."""
    source = tmp_path / "glib.tar.xz"
    monkeypatch.setattr(sources, "ARCHIVE", tmp_path / "dist" / "sources.tar")
    monkeypatch.setattr(sources, "PACKAGES", {"speech==1": {"glib": source.as_uri()}})
    monkeypatch.setattr(sources, "_fetch_package", lambda name, folder: (folder / name).touch())
    return source


def test_the_sources_go_into_one_archive(one_library):
    one_library.write_bytes(b"int main;")
    sources.pack()
    with tarfile.open(sources.ARCHIVE) as archive:
        assert archive.getnames() == ["sources", "sources/glib.tar.xz", "sources/speech==1"]
        assert archive.extractfile("sources/glib.tar.xz").read() == b"int main;"


@pytest.mark.parametrize("served", [None, b"\n<html>It has moved.</html>"])
def test_a_source_that_has_gone_stops_the_release(one_library, served):
    if served:
        one_library.write_bytes(served)
    with pytest.raises(Refusal, match=r"glib\.tar\.xz.*Mend it"):
        sources.pack()
    assert not sources.ARCHIVE.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="the script is for Debian")
def test_without_micromamba_the_checks_say_at_once_how_to_get_it(tmp_path):
    for program in ("dirname", "cat"):
        (tmp_path / program).symlink_to(shutil.which(program))
    command = [shutil.which("bash"), ROOT / ".ci" / "run"]
    result = subprocess.run(command, env={"PATH": tmp_path}, capture_output=True, text=True)
    assert result.returncode == 2 and "mamba.readthedocs.io" in result.stderr
