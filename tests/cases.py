"""Splits a test's cases between `make test` and `make test-slow`."""

import pytest


def slow_but(quick, cases):
    """Every case, all marked as slow but the `quick` ones."""
    assert all(case in cases for case in quick)
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]
