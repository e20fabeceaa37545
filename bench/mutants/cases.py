"""The two series of cases for a problem, gridcheck's grids and uniform ones, with the Dijkstra oracle's answers."""
import hashlib
import json
import random
import string
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

CASES = 2000
MAX_SIZE = 40
NO_ROUTE = -1

# The values that gridcheck draws from by default.
VALUES: dict[str, range | list[int]] = {
    'staircases': range(2), 'maze': range(2), 'obstacles': range(2), 'arrows': range(1, 5),
    'swim': range(10**9 + 1), 'effort': range(10**9 + 1), 'terrain': [-1, *range(1, 10)],
}

Grid = list[list[int]] | list[str]


class Case(NamedTuple):
    grid: Grid
    answer: int


class Series(NamedTuple):
    generated: list[Case]
    uniform: list[Case]


def output(command: list[str], text: str = '') -> str:
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f'{" ".join(command)} ended with status {done.returncode}: {done.stderr.strip()}')
    return done.stdout


def generated_grid(gridcheck: str, problem: str, seed: int, number: int) -> Grid:
    options = f'--seed {seed} --case {number} --max-size {MAX_SIZE} --layout json'
    grid: Grid = json.loads(output([gridcheck, 'gen', problem, *options.split()]))
    return grid


def uniform_grid(problem: str, rows: int, cols: int, rng: random.Random) -> Grid:
    if problem in VALUES:
        return [rng.choices(VALUES[problem], k=cols) for _ in range(rows)]
    letters = rng.choices(string.ascii_lowercase, k=rows * cols)
    start, goal = rng.sample(range(rows * cols), 2)
    letters[start], letters[goal] = 'S', 'E'
    return [''.join(letters[row * cols:(row + 1) * cols]) for row in range(rows)]


def oracle_answer(gridcheck: str, problem: str, grid: Grid) -> int:
    return int(output([gridcheck, 'solve', problem, '--solver', 'dijkstra', '--layout', 'json'], json.dumps(grid)))


def with_answers(gridcheck: str, problem: str, grids: list[Grid], cache: Path, pool: ThreadPoolExecutor) -> list[Case]:
    """Each answer costs a process, so answers are kept between runs, under a hash of their grid."""
    known: dict[str, int] = json.loads(cache.read_text()) if cache.exists() else {}
    hashes = [hashlib.blake2b(json.dumps(grid).encode(), digest_size=12).hexdigest() for grid in grids]
    new = {digest: grid for digest, grid in zip(hashes, grids) if digest not in known}
    known.update(zip(new, pool.map(partial(oracle_answer, gridcheck, problem), new.values())))
    cache.parent.mkdir(parents=True, exist_ok=True)
    draft = cache.with_suffix('.part')
    draft.write_text(json.dumps(known))
    draft.replace(cache)
    return [Case(grid, known[digest]) for digest, grid in zip(hashes, grids)]


def make_series(gridcheck: str, problem: str, seed: int, cache_folder: Path, jobs: int) -> Series:
    """Cases 1 to `CASES` of a seed, and for each a uniform grid of the same shape."""
    with ThreadPoolExecutor(jobs) as pool:
        generated = list(pool.map(partial(generated_grid, gridcheck, problem, seed), range(1, CASES + 1)))
        uniform = [uniform_grid(problem, len(grid), len(grid[0]), random.Random(f'{problem} {seed} {index}'))
                   for index, grid in enumerate(generated)]
        cases = with_answers(gridcheck, problem, generated + uniform, cache_folder / f'{problem}.json', pool)
    return Series(cases[:CASES], cases[CASES:])
