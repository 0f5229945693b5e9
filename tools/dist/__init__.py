"""Builds the downloads, which need no Python. See docs/contributing/downloads.md."""

from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "downloads"  # what is kept here makes the next build quicker
PROGRAM, TITLE = "shliff-shloff", "Shliff Shloff"
