"""The checks that a build makes. tools/dist/trial.py plays with the download itself."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.refusal import Refusal
from tools.dist import HERE, ROOT, glibc, looks, notices, sources

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="concerns the Linux download")
HEADERS = """
Version definitions:
2 0x00 0x0d696914 GLIBC_9.9

Version References:
  required from libc.so.6:
    0x09691a75 0x00 04 GLIBC_2.2.5
    0x06969188 0x00 03 GLIBC_2.28
    0x06969188 0x00 03 OPENSSL_3.4.0
    0x069691b4 0x00 02 {}
"""


@pytest.mark.parametrize(
    "version", ["GLIBC_2.29", "GLIBC_2.100", "GLIBC_ABI_DT_RELR", "GLIBCXX_3.4.26", "GCC_12.0.0"]
)
def test_a_version_that_an_old_linux_lacks_is_found(version):
    assert glibc.too_new(HEADERS.format(version)) == [version]


@on_linux
@pytest.mark.skipif(not shutil.which("objdump"), reason="needs objdump")
def test_only_speech_may_need_a_newer_glibc(tmp_path, monkeypatch):
    monkeypatch.setitem(glibc.NEWEST, "GLIBC", (2, 0))
    (tmp_path / "prism").mkdir()
    shutil.copy(shutil.which("ls"), tmp_path / "prism" / "libprism.so")
    glibc.check(tmp_path)
    shutil.copy(shutil.which("ls"), tmp_path / "libother.so")
    with pytest.raises(Refusal, match=r"Linux:\nlibother\.so needs GLIBC_2.*\nPin"):
        glibc.check(tmp_path)


def test_each_licence_that_we_carry_is_listed():
    assert {file.stem for file in (HERE / "licences").iterdir()} == set(notices.CARRIED)


@pytest.mark.parametrize(
    "library", ["libwebp-0c3b7151.so.7.2.0", "libwebp-7.dll", "libwebp.7.2.0.dylib"]
)
def test_a_library_is_known_by_its_name_on_each_system(library):
    assert notices.carried_licences(library) == ["webp.txt"]


@pytest.mark.slow
def test_a_packages_licence_is_gathered_and_a_stray_file_is_refused(tmp_path, monkeypatch):
    monkeypatch.setitem(sources.PACKAGES, f"pygame-ce=={pygame.version.ver}", {})
    notices.gather([Path(pygame.__file__), ROOT / "main.py"], tmp_path)
    (licence,) = tmp_path.glob("pygame*/LGPL.txt")
    assert licence.parent.name in (tmp_path / "README.txt").read_text("utf-8")
    with pytest.raises(Refusal, match=r"libstray\.so: no package owns this"):
        notices.gather([tmp_path / "libstray.so"], tmp_path)


@pytest.mark.slow
def test_an_lgpl_package_is_refused_unless_its_source_goes_along(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "PACKAGES", {"pygame-ce==2.0.0": {}})
    with pytest.raises(Refusal, match=r"pygame-ce \S+ must come with its source"):
        notices.gather([Path(pygame.__file__)], tmp_path)


def test_the_windows_icon_opens_at_its_largest_size(tmp_path):
    looks.write_windows_icon(tmp_path / "icon.ico")
    icon = (tmp_path / "icon.ico").read_bytes()
    last_entry = 6 + 16 * (len(looks.ICON_SIZES) - 1)
    start = int.from_bytes(icon[last_entry + 12 : last_entry + 16], "little")
    (tmp_path / "last.png").write_bytes(icon[start:])
    assert pygame.image.load(tmp_path / "last.png").size == (256, 256)


@on_linux
@pytest.mark.parametrize(
    ("system", "words"),
    [
        ("linux", ["micromamba is missing", "apt install binutils"]),
        ("windows", ["micromamba is missing", "apt install wine wine64"]),
        ("macos", ["run this on macos"]),
    ],
)
def test_a_build_says_what_it_lacks(system, words):
    command = [sys.executable, "-m", "tools.dist", system]
    result = subprocess.run(command, cwd=ROOT, env={"PATH": ""}, capture_output=True, text=True)
    assert result.returncode == 2 and "Traceback" not in result.stderr
    assert all(word in result.stderr for word in words), result.stderr


@on_linux
@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-utils")
def test_the_desktop_entry_is_valid_in_the_folder_and_in_the_menu(tmp_path):
    folder = shutil.copytree(HERE / "linux", tmp_path / "my $games 100%")
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True)
    in_menu = tmp_path / ".local/share/applications/shliff-shloff.desktop"
    assert f"Path={folder}\n" in in_menu.read_text("utf-8")
    subprocess.run(["desktop-file-validate", in_menu, folder / in_menu.name], check=True)
