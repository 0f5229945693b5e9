"""Fit the forecast's weights, check how honest it is, or see how well it plays."""

import argparse

from .calibration import check
from .games import training_games
from .strength import measure


def main() -> None:
    """Run the job that the command line names."""
    parser = argparse.ArgumentParser(prog="python -m tools.forecast", description=__doc__)
    jobs = parser.add_subparsers(dest="job", required=True)
    fitting = jobs.add_parser("fit", help="fit the weights to new games; needs numpy")
    fitting.add_argument("--games", type=int, default=35_000)
    checking = jobs.add_parser("check", help="compare the chances with what happens")
    checking.add_argument("--house-rules", action="store_true", help="new ones for every game")
    playing = jobs.add_parser("play", help="play the forecast's best moves against steady")
    for job in (checking, playing):
        job.add_argument("--games", type=int, default=2000)
        job.add_argument("--seats", type=int, nargs="+", default=[2, 4, 8])
        job.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    if given.job == "fit":
        from . import fit  # only this job needs numpy

        fit.write(fit.fit(fit.Turns(training_games(given.games, seed=1))))
        return
    for seats in given.seats:
        if given.job == "check":
            print(check(seats, given.games, given.seed, given.house_rules), flush=True)
        else:
            print(measure(seats, given.games, given.seed), flush=True)


if __name__ == "__main__":
    main()
