import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_kiosks_unit_is_valid(tmp_path):
    (unit,) = re.findall(
        r"```ini\n(.*?)```", (ROOT / "docs" / "kiosk.md").read_text("utf-8"), re.DOTALL
    )
    file = tmp_path / "shliff-shloff.service"
    file.write_text(
        unit.replace("/opt/shliff-shloff/bin/shliff-shloff", sys.executable)
    )  # it must exist here
    result = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True)
    assert result.returncode == 0 and file.name not in result.stderr, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(
        r"\]\((?!https?:)([^)# ]*)#?([^) ]*)\)", page.read_text("utf-8")
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ], anchor
