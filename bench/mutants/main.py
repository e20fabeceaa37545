"""How many mechanically made wrong solvers gridcheck's grids catch, beside uniform grids of the same shapes.

The exit status is 1 if survivors.txt does not fit the results.
"""
import argparse
import os
import shutil
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from cases import Series, make_series
from labels import read_labels
from mutation import Mutant, mutants
from report import print_report
from trial import Misses, first_misses, hang_seconds, limit_this_process

FOLDER = Path(__file__).resolve().parent
MUTANTS_A_TASK = 8  # Each task is sent its own copy of the cases.


def problem_of(solver: Path) -> str:
    return solver.name.partition('_')[0]


def try_mutants(solvers: list[Path], series: dict[str, Series], jobs: int) -> dict[Mutant, Misses]:
    with ProcessPoolExecutor(jobs, initializer=limit_this_process) as pool:
        limits = [pool.submit(hang_seconds, each.name, each.read_text(), series[problem_of(each)]) for each in solvers]
        pending = []
        for solver, seconds in zip(solvers, [limit.result() for limit in limits]):
            batch = mutants(solver)
            trial = partial(first_misses, series[problem_of(solver)], seconds)
            pending.append((solver, batch, pool.map(trial, [each.source for each in batch], chunksize=MUTANTS_A_TASK)))
        results: dict[Mutant, Misses] = {}
        for solver, batch, misses in pending:
            print(f'trying {len(batch)} mutants of {solver.name}', file=sys.stderr)
            results.update(zip(batch, misses))
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('gridcheck', metavar='GRIDCHECK', help='the program')
    parser.add_argument('filter', metavar='FILTER', nargs='?', default='', help="a part of a solver's file name")
    parser.add_argument('--seed', metavar='N', type=int, default=1, help='default: 1')
    parser.add_argument('--jobs', metavar='N', type=int, default=len(os.sched_getaffinity(0)),
                        help='default: all cores')
    parser.add_argument('--cache', metavar='DIR', type=Path, default=FOLDER.parents[1] / 'build' / 'mutants',
                        help="where the oracle's answers are kept; default: build/mutants")
    args = parser.parse_intermixed_args()
    solvers = [path for path in sorted(FOLDER.glob('solvers/*.py')) if args.filter in path.name]
    if not solvers:
        parser.error(f"no file in {FOLDER / 'solvers'} has '{args.filter}' in its name")
    if not shutil.which(args.gridcheck):
        parser.error(f'{args.gridcheck} is not a program')
    if args.jobs < 1:
        parser.error('--jobs must be at least 1')

    labels = read_labels(FOLDER / 'survivors.txt')
    series = {}
    for problem in sorted({problem_of(solver) for solver in solvers}):
        print(f'making the cases for {problem}', file=sys.stderr)
        series[problem] = make_series(args.gridcheck, problem, args.seed, args.cache, args.jobs)
    return 0 if print_report(try_mutants(solvers, series, args.jobs), labels) else 1


if __name__ == '__main__':
    sys.exit(main())
