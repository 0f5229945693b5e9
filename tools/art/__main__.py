"""Writes assets/art/."""

from pathlib import Path

from . import pictures

folder = Path(__file__).resolve().parents[2] / "assets" / "art"
for name, text in pictures().items():
    (folder / name).write_text(text, encoding="utf-8", newline="\n")
