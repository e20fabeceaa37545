"""Runs a function from a Python file over gridcheck's --stream protocol.

usage: adapter.py FILE NAME ENDS NUMBERS [USUAL_NAME...]

language.hpp says what these are, and what it prints when its input ends.
"""
from __future__ import annotations

import ast
import builtins
import importlib
import itertools
import json
import os
import re
import sys
import threading
import traceback
import types
import typing
from typing import Any, Callable, Iterator, NoReturn

Function = Callable[..., Any]

# LeetCode imports these, and everything in them. Where two have the same name, the later one wins.
IMPLICIT = ("string re datetime collections heapq bisect copy math random statistics itertools functools operator io "
            "sys json typing sortedcontainers").split()

TAKES_STAR_ARGS = 4  # inspect.CO_VARARGS. That module is slow to import.
FRAMES_A_CELL = 8  # Enough to recurse through every cell, yet a recursion without end is over soon.

# Going by its second parameter, a function of three is a pathfinder, or takes sizes or coordinates.
START_NAMES = r"(?i)s|a|p\d?|.*(start|src|source|fro?m|origin|begin|init).*"
NUMBER_NAMES = r"(?i)s?[rcijxy]\d?|[nmhwk]|rows?|cols?|width|height|.*(grid|matrix|board|maze).*"

PYTHON_2 = "this is Python 2, as in LeetCode's \"Python\", and gridcheck runs Python 3"
PYTHON_2_ERRORS = (r"name '(xrange|raw_input|unicode|unichr|basestring|long|cmp)' is not|module named 'Queue'|"
                   r"no attribute '(iteritems|iterkeys|itervalues|has_key|maxint)'|Missing parentheses in call")
# Python 2 had lists in place of these. Such an error says so only in a file with that judge's class line.
LAZY_TYPE_ERRORS = r"'(range|map|zip|filter|dict_keys|dict_values|dict_items)'"


def fail(message: str, status: int = 2) -> NoReturn:
    print(message, file=sys.stderr, flush=True)
    os._exit(status)


def fail_with(error: BaseException) -> NoReturn:
    """Shows a traceback without our own frames, and with only the end of a deep one."""
    frames = error.__traceback__
    while frames is not None and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    sys.stdout.flush()
    fail("".join(traceback.format_exception(type(error), error, frames, limit=-20)).rstrip(), status=1)


def has_python_2_class_line(path: str) -> bool:
    with open(path, "rb") as file:
        return re.search(rb"^class Solution\(object\):", file.read(), re.MULTILINE) is not None


def divides_as_python_2(tree: ast.AST) -> bool:
    """Whether it has a / that would round down there, and nothing that shows its author to know better."""
    nodes = list(ast.walk(tree))
    knows_better = any(isinstance(node, (ast.FloorDiv, ast.JoinedStr, ast.Nonlocal, ast.AnnAssign))
                       or isinstance(node, ast.arg) and node.annotation is not None
                       or isinstance(node, ast.alias) and node.name == "division"
                       or isinstance(node, ast.Constant) and isinstance(node.value, float) for node in nodes)
    in_a_call = {id(node.args[0]) for node in nodes if isinstance(node, ast.Call) and len(node.args) == 1
                 and getattr(node.func, "id", getattr(node.func, "attr", "")) in ("int", "floor", "ceil", "round")}
    return not knows_better and any(isinstance(getattr(node, "op", None), ast.Div) and id(node) not in in_a_call
                                    for node in nodes)


def fault_of_this_python(error: BaseException, path: str, cells: int) -> str | None:
    """Why `error` would not have happened on the judge, if that is so."""
    depth = sum(1 for _ in traceback.walk_tb(error.__traceback__))
    if isinstance(error, RecursionError) and depth < min(sys.getrecursionlimit() // 2, FRAMES_A_CELL * cells):
        return (f"Python {sys.version_info[0]}.{sys.version_info[1]} limits recursion through built-ins such as any() "
                f"or a cache, here to {depth} calls: set PYTHON to another version, such as 3.11, or lower --max-size")
    lacks_a_list = re.search(LAZY_TYPE_ERRORS, str(error)) and has_python_2_class_line(path)
    if lacks_a_list or re.search(PYTHON_2_ERRORS, str(error)):
        return f"{PYTHON_2} ({error})"
    if isinstance(error, ModuleNotFoundError) or re.match(r"name 'Sorted(List|Set|Dict|KeyList)' is not", str(error)):
        module = error.name if isinstance(error, ModuleNotFoundError) else "sortedcontainers"
        return f"it needs the module {module}, which this Python lacks: install it, or set PYTHON"
    return None


def implicit_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    modules: dict[str, Any] = {}
    for name in IMPLICIT:
        try:
            module = modules[name] = importlib.import_module(name)
        except ImportError:
            continue
        for member in getattr(module, "__all__", dir(module)):
            if not member.startswith("_") and not hasattr(builtins, member):
                names[member] = getattr(module, member)
    return {**names, **modules}


def load(path: str) -> types.ModuleType:
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(implicit_names(), __file__=os.path.abspath(path))
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    sys.argv = [path]
    with open(path, "rb") as file:
        code = file.read()
    if has_python_2_class_line(path) and divides_as_python_2(ast.parse(code, path)):
        fail(f"it seems that {PYTHON_2}, where / does not round down: write //, or drop (object) if it is Python 3")
    exec(compile(code, path, "exec", dont_inherit=True), vars(module))
    return module


def unwrapped(value: Any) -> Any:
    """The function inside a decorator, a static method or a bound method."""
    inner = getattr(value, "__func__", None) or getattr(value, "__wrapped__", None)
    return unwrapped(inner) if callable(inner) else value


def parameters(value: Any, in_class: bool, count: int, expected: bool = False) -> tuple[str, ...]:
    """The names of its first parameters, if it is a function of the user's that can be called with so many."""
    function = unwrapped(value)
    if not isinstance(function, types.FunctionType) or function.__module__ != "solution":
        return ()
    code = function.__code__
    names = code.co_varnames[int(in_class and not isinstance(value, staticmethod)):code.co_argcount]
    if not names and expected and code.co_flags & TAKES_STAR_ARGS:
        return ("*",) * count  # A decorator hides the parameters of the one that is named as the solver.
    return names[:count] if len(names) - len(function.__defaults__ or ()) <= count <= len(names) else ()


def parameters_begin_with(value: Any, name: str) -> bool:
    code = getattr(unwrapped(value), "__code__", None)
    return code is not None and name in code.co_varnames[:min(code.co_argcount, 2)]


def last(name: str) -> str:
    return name.rpartition(".")[2]


def names_used_by(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from names_used_by(inner)


def returns_a_value(function: Any) -> bool:
    steps = list(importlib.import_module("dis").get_instructions(unwrapped(function)))
    returned = (before if step.opname == "RETURN_VALUE" else step
                for before, step in zip(steps, steps[1:]) if step.opname.startswith("RETURN_"))
    return any(not step.opname.endswith("_CONST") or step.argval is not None for step in returned)


def can_be_made(owner: type) -> bool:
    """Whether the class needs no arguments."""
    function = unwrapped(getattr(owner, "__init__"))
    return not hasattr(function, "__code__") or function.__code__.co_argcount - len(function.__defaults__ or ()) <= 1


def helpers_of(callers: list[str], members: dict[str, Any]) -> set[str]:
    """The callers, and all that they mention, however indirectly."""
    reached = set(callers)
    for caller in callers:
        code = getattr(unwrapped(members[caller]), "__code__", None)
        used = set(names_used_by(code)) if code else set()
        found = [name for name in members if name not in reached and used & {last(name), name.partition(".")[0]}]
        reached.update(found)
        callers += found
    return reached


def candidates(members: dict[str, Any], wanted: str, wants_ends: bool, numbers: int,
               usual: list[str]) -> dict[str, tuple[str, ...]]:
    """The functions that take a grid, or else a grid and its ends, before so many numbers. Each has its parameters."""
    def taking(count: int) -> dict[str, tuple[str, ...]]:
        expected = (last(wanted), *usual)
        found = {name: parameters(value, "." in name, count, last(name) in expected) for name, value in members.items()}
        return {name: names for name, names in found.items() if names}

    def has_wanted(functions: dict[str, Any]) -> bool:
        return any(wanted in (name, last(name)) for name in functions)

    alone = taking(1 + numbers)
    with_ends = {name: names for name, names in taking(3 + numbers).items()
                 if not re.fullmatch(NUMBER_NAMES, names[1])}
    if wants_ends or wanted:
        return with_ends if wants_ends or (has_wanted(with_ends) and not has_wanted(alone)) else alone
    helpers = helpers_of([name for name, names in with_ends.items() if re.fullmatch(START_NAMES, names[1])], members)
    if not with_ends:
        return alone
    has_solver = any(last(name) in usual or (name not in helpers and returns_a_value(members[name])) for name in alone)
    return alone if has_solver else with_ends


def choose(functions: dict[str, Any], wanted: str, usual: list[str], takes: str) -> str:
    """The wanted one of the functions that take a grid, or else the one that is plainly the solver."""
    def is_called(name: str) -> bool:
        others = (unwrapped(functions[other]).__code__ for other in names if other != name)
        return any(last(name) in names_used_by(code) for code in others)

    names = [name for name in functions if wanted in ("", name, last(name))]
    preferences: list[Callable[[str], bool]] = [
        lambda name: name == wanted,
        lambda name: name.startswith("Solution."),
        lambda name: not last(name).startswith("_"),
        lambda name: not is_called(name),
        lambda name: last(name) in usual,
        lambda name: "." not in name,
    ]
    for prefer in preferences:
        names = [name for name in names if prefer(name)] or names
    if not functions:
        fail(f"no function in it takes {takes}, in a class that needs no arguments or in none: add one that calls "
             "yours or, if it reads its own input, end the line with -- python3 FILE")
    if not names:
        fail(f"no function that takes {takes} is named '{wanted}' (choose from {', '.join(functions)})")
    if len(names) > 1:
        fail(f"say which function to call with FILE:NAME (choose from {', '.join(names)})")
    return names[0]


def annotation_of(function: Any, parameter: str | None) -> str:
    """In one spelling, such as list[list[str]]."""
    try:
        annotation = typing.get_type_hints(function).get(parameter or "", "")
    except Exception:
        annotation = function.__annotations__.get(parameter, "")
    spelled = "str" if annotation is str else str(annotation).lower()
    return re.sub(r"typing\.|collections\.abc\.", "", spelled).replace("sequence", "list")


def find_solver(module: types.ModuleType, wanted: str, wants_ends: bool, numbers: int,
                usual: list[str]) -> tuple[Function, list[str], list[str]]:
    """The solver, the annotations of its arguments, and its name followed by those of its rivals."""
    members = dict(vars(module))
    for owner, value in vars(module).items():
        if isinstance(value, type) and value.__module__ == "solution":
            for base in reversed(value.__mro__):
                members.update({f"{owner}.{name}": member for name, member in vars(base).items() if "__" not in name
                                and (can_be_made(value) or isinstance(member, (staticmethod, classmethod)))})
    wanted = wanted.replace("::", ".")
    fitting = candidates(members, wanted, wants_ends, numbers, usual)
    takes = "a grid, a start and a goal" if wants_ends else "a grid alone, or with a start and a goal"
    if numbers:
        takes += f", and then {numbers} number{'s' * (numbers > 1)}"
    name = choose({other: members[other] for other in fitting}, wanted, usual, takes)
    expected = [other for other in members if last(other) in usual and callable(members[other])]
    callers = [other for other, value in members.items() if parameters_begin_with(value, fitting[name][0])
               and name in helpers_of([other], members)]
    pathfinders = candidates(members, "", True, numbers, usual)
    names = list(dict.fromkeys([name, *fitting, *pathfinders, *callers, *expected]))
    owner, _, method = name.rpartition(".")
    annotations = [annotation_of(unwrapped(members[name]), parameter) for parameter in fitting[name]]
    if not owner:
        return members[name], annotations, names
    made = members[owner] if can_be_made(members[owner]) else lambda: members[owner]
    return lambda *arguments: getattr(made(), method)(*arguments), annotations, names


def as_annotated(grid: list[Any], annotation: str) -> Any:
    if annotation == "list[list[str]]":
        return [[str(cell) for cell in row] for row in grid]
    if annotation in ("list[str]", "str"):
        rows = ["".join(map(str, row)) for row in grid]
        return "\n".join(rows) if annotation == "str" else rows
    return importlib.import_module("numpy").array(grid) if "numpy.ndarray" in annotation else grid


def spelled(answer: Any, most_parts: int) -> str:
    """A cost as it prints, and anything with parts as JSON would have it. A route without end is cut short."""
    if hasattr(answer, "__dataclass_fields__"):
        answer = {name: getattr(answer, name) for name in answer.__dataclass_fields__}
    if isinstance(answer, (str, bytes)) or not hasattr(answer, "__iter__") or getattr(answer, "ndim", 1) == 0:
        return " ".join(str(answer).split()) or repr(answer)
    if isinstance(answer, dict):
        parts = (f'"{key}": {spelled(answer[key], most_parts)}' for key in ("cost", "route", "path") if key in answer)
        return "{" + (", ".join(parts) or " ".join(str(answer)[1:200].split())) + "}"
    return "[" + ",".join(spelled(part, most_parts) for part in itertools.islice(answer, most_parts)) + "]"


class Cell(typing.Tuple[int, ...]):
    """A tuple that also equals a list, since LeetCode passes a list and libraries want what can be hashed."""

    def __eq__(self, other: object) -> bool:
        return tuple(self) == (tuple(other) if isinstance(other, (list, tuple)) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __add__(self, other: Any) -> Any:
        return list(self) + other if isinstance(other, list) else tuple(self) + other

    def __hash__(self) -> int:
        return hash(tuple(self))


def arguments_in(line: str, annotations: list[str], is_leetcode: bool) -> list[Any]:
    asked = json.loads(line)
    if not isinstance(asked, dict):
        return [asked]
    ends = [asked[end] for end in ("from", "to") if end in asked]
    cell = list if annotations[1].startswith("list") else Cell if is_leetcode else tuple
    return [asked["grid"], *map(cell, ends), *asked.get("args", [])]


def serve(path: str, wanted: str, ends: str, numbers: str, *usual: str) -> None:
    # The protocol moves to descriptors of its own, so that the solver may print, and finds no input to take.
    grids, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    cells = 0
    try:
        solve, annotations, names = find_solver(load(path), wanted, ends == "yes", int(numbers), list(usual))
        least_depth = max(sys.getrecursionlimit(), 10_000)
        for line in grids:
            grid, *others = arguments_in(line, annotations, names[0].startswith("Solution."))
            cells = len(grid) * len(grid[0])
            sys.setrecursionlimit(least_depth + FRAMES_A_CELL * cells)
            answer = spelled(solve(as_annotated(grid, annotations[0]), *others), 4 * cells + 1001)
            sys.stdout.flush()
            print(answer, file=answers, flush=True)
    except BaseException as error:
        fault = fault_of_this_python(error, path, cells)
        if fault is None:
            fail_with(error)
        print("gridcheck cannot run it:", " ".join(fault.split()), file=answers, flush=True)
        fail(fault)
    takes_ends = "yes" if len(annotations) == 3 + int(numbers) else "no"
    print(names[0], takes_ends, ", ".join(names[1:]), sys.executable, sep="\n", file=answers, flush=True)
    os._exit(0)


if __name__ == "__main__":
    threading.stack_size(512 << 20)
    server = threading.Thread(target=serve, args=sys.argv[1:])
    server.start()
    server.join()
