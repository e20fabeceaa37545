"""Runs a solver's source on a series of cases in this process, until it first misses."""
import math
import resource
import signal
import time
from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

from cases import NO_ROUTE, Case, Grid, Series

MEMORY_BYTES = 1 << 30
# A mutant hangs if one case takes this many times as long as its original's slowest case, and the least time too.
HANG_FACTOR = 20
LEAST_HANG_SECONDS = 0.2
ORIGINAL_HANG_SECONDS = 10


class Miss(NamedTuple):
    case: int  # From 1, as in `gridcheck gen --case`.
    cause: str


class Misses(NamedTuple):
    generated: Miss | None
    uniform: Miss | None


class Hang(Exception):
    pass


def raise_hang(*_: object) -> NoReturn:
    raise Hang


def limit_this_process() -> None:
    """Must be called in each process before it runs a solver."""
    signal.signal(signal.SIGPROF, raise_hang)
    _, hard = resource.getrlimit(resource.RLIMIT_AS)
    soft = MEMORY_BYTES if hard == resource.RLIM_INFINITY else min(MEMORY_BYTES, hard)
    resource.setrlimit(resource.RLIMIT_AS, (soft, hard))


def load(source: str) -> Callable[[Grid], object]:
    names: dict[str, Any] = {}
    exec(source, names)
    solve: Callable[[Grid], object] = names['solve']
    return solve


def fault(solve: Callable[[Grid], object], case: Case, seconds: float) -> str | None:
    """What goes wrong on a case, if anything. As with `--source`, None and infinity also mean no route."""
    grid: Any = [row[:] for row in case.grid]  # A solver may change its argument.
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            answer = solve(grid)
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except Exception as error:
        return type(error).__name__
    return None if (NO_ROUTE if answer in (None, math.inf) else answer) == case.answer else 'wrong answer'


def first_miss(source: str, cases: list[Case], seconds: float) -> Miss | None:
    try:
        solve = load(source)
    except Exception as error:
        return Miss(1, type(error).__name__)
    for number, case in enumerate(cases, 1):
        if cause := fault(solve, case, seconds):
            return Miss(number, cause)
    return None


def first_misses(series: Series, seconds: float, source: str) -> Misses:
    return Misses(first_miss(source, series.generated, seconds), first_miss(source, series.uniform, seconds))


def hang_seconds(name: str, source: str, series: Series) -> float:
    """The processor time that a solver's mutants get for one case. Ends the run if the solver itself is wrong."""
    solve = load(source)
    slowest = 0.0
    for kind, cases in series._asdict().items():
        for number, case in enumerate(cases, 1):
            began = time.thread_time()
            if cause := fault(solve, case, ORIGINAL_HANG_SECONDS):
                raise SystemExit(f'{name} fails on {kind} case {number} without any mutation: {cause}')
            slowest = max(slowest, time.thread_time() - began)
    return max(LEAST_HANG_SECONDS, HANG_FACTOR * slowest)
