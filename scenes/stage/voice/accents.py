"""Chooses among voices by their language codes, which each system writes in its own way."""

from collections.abc import Iterable

USUAL_ENGLISH = ("en-gb", "en-us")


def same_language(one: str, other: str) -> bool:
    """Return whether two codes, such as pt_BR and pt-PT, differ at most in their country."""
    return _language(one) == _language(other)


def best_accent(offered: Iterable[str], wanted: str) -> str | None:
    """Return the offered code that suits the wanted one best, or None if none is its language."""
    language = _language(wanted)
    suitable = {_plain(code): code for code in offered if _language(code) == language}
    homeland = f"{language}-{language}"  # fr-fr rather than fr-be, which lists put first
    for code in (_plain(wanted), language, homeland, *USUAL_ENGLISH):
        if code in suitable:
            return suitable[code]
    return next(iter(suitable.values()), None)


def _plain(code: str) -> str:
    return code.lower().replace("_", "-")


def _language(code: str) -> str:
    return _plain(code).partition("-")[0]
