"""What someone with a Python older than 3.11 is told, and that they can try again."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
NEEDED = "needs Python 3.11 or later"
OLD = "#!/bin/sh\nexit 1\n"
# Passes every check, and as "python -m venv FOLDER" copies itself there.
NEW = '#!/bin/sh\nif [ "$2" = venv ]; then mkdir -p "$3/bin" && cp "$0" "$3/bin/python"; fi\n'


def test_main_says_which_version_it_needs():
    program = "import runpy, sys; sys.version_info = 3, 10; runpy.run_path('main.py')"
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1 and NEEDED in done.stderr and "Traceback" not in done.stderr


def install(program, text):
    program.parent.mkdir(parents=True, exist_ok=True)
    program.write_text(text)
    program.chmod(0o755)


@pytest.mark.skipif(not shutil.which("make") or sys.platform == "win32", reason="needs make and sh")
def test_make_asks_for_a_newer_python_then_finds_it_and_replaces_the_old_environment(tmp_path):
    programs, environment = tmp_path / "programs", tmp_path / ".venv"
    install(programs / "python3", OLD)
    for name in ("make", "rm", "mkdir", "cp", "touch"):
        (programs / name).symlink_to(shutil.which(name))
    for name in ("Makefile", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    install(environment / "bin" / "python", OLD)
    (environment / "runs").touch()

    def make_play():
        path = {"PATH": str(programs)}
        return subprocess.run(["make", "play"], cwd=tmp_path, env=path, capture_output=True)

    refused = make_play()
    assert refused.returncode and NEEDED in refused.stderr.decode()
    install(programs / "python3.12", NEW)
    assert make_play().returncode == 0
    assert (environment / "bin" / "python").read_text() == NEW
