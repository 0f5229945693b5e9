"""`python -m tools.forecast fit` rewrites the weights, and `check` prints how honest they are."""

import argparse

from .calibration import check
from .games import training_games


def main() -> None:
    """Run the job that the command line names."""
    parser = argparse.ArgumentParser(prog="python -m tools.forecast", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    fitting = jobs.add_parser("fit", help="fit the weights to new games; needs numpy")
    fitting.add_argument("--games", type=int, default=35_000)
    checking = jobs.add_parser("check", help="compare the chances with what happens")
    checking.add_argument("--games", type=int, default=2000)
    checking.add_argument("--seats", type=int, nargs="+", default=[2, 4, 8])
    checking.add_argument("--house-rules", action="store_true", help="new ones for every game")
    checking.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    if given.job == "fit":
        from . import fit  # only this job needs numpy

        fit.write(fit.fit(fit.Turns(training_games(given.games, seed=1))))
        return
    for seats in given.seats:
        print(check(seats, given.games, given.seed, given.house_rules), flush=True)


if __name__ == "__main__":
    main()
