"""Makes the mutants of a Python file: copies that differ from it in one operator, constant or statement."""
import ast
import copy
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

OTHER_OPERATORS: dict[type[ast.AST], list[type[ast.AST]]] = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.FloorDiv: [ast.Mult], ast.Mod: [ast.FloorDiv],
    ast.BitAnd: [ast.BitOr], ast.BitOr: [ast.BitAnd, ast.BitXor], ast.BitXor: [ast.BitOr],
    ast.LShift: [ast.RShift], ast.RShift: [ast.LShift],
    ast.And: [ast.Or], ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.NotEq], ast.LtE: [ast.Lt, ast.Eq], ast.Gt: [ast.GtE, ast.NotEq], ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq], ast.NotEq: [ast.Eq], ast.In: [ast.NotIn], ast.NotIn: [ast.In],
}
OTHER_NAMES = {'min': 'max', 'max': 'min', 'any': 'all', 'appendleft': 'append', 'popleft': 'pop'}
OPPOSITES = {ast.Eq, ast.NotEq, ast.In, ast.NotIn}
DELETABLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Delete, ast.Return, ast.Break, ast.Continue)


@dataclass(frozen=True)
class Mutant:
    file: str
    line: int
    function: str
    change: str  # "before -> after", with a count if the function has had the same change already.
    source: str

    @property
    def key(self) -> str:
        """A name that stays the same when lines move."""
        return f'{self.file} {self.function}: {self.change}'


def number(node: ast.AST) -> int | None:
    """The value of a whole number, taking -1 as one constant."""
    match node:
        case ast.Constant(value=value) if type(value) is int:
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=value)) if type(value) is int:
            return -value
    return None


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    """What may stand in place of a node."""
    for operator in OTHER_OPERATORS.get(type(node), []):
        yield operator()
    if (whole := number(node)) is not None:
        for other in whole - 1, whole + 1:
            yield ast.parse(str(other), mode='eval').body
        return
    match node:
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.UnaryOp(operand=operand) | ast.Call(func=ast.Name(id='abs' | 'reversed'), args=[operand]):
            yield operand
        case ast.Name(id=name) if name in OTHER_NAMES:
            yield ast.Name(OTHER_NAMES[name], ast.Load())
        case ast.Attribute(value=owner, attr=name) if name in OTHER_NAMES:
            yield ast.Attribute(owner, OTHER_NAMES[name], ast.Load())
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()
    if isinstance(node, DELETABLE):
        yield ast.Pass()


def negations(condition: ast.expr) -> Iterator[ast.AST]:
    """The opposite of a condition, unless one of its replacements already means that."""
    match condition:
        case ast.Constant() | ast.UnaryOp(op=ast.Not()):
            return
        case ast.Compare(ops=[operator]) if type(operator) in OPPOSITES:
            return
    yield ast.UnaryOp(ast.Not(), condition)


def is_exempt(node: ast.AST, field: str) -> bool:
    """Whether this is an annotation or a docstring, which cannot change an answer."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or field in ('annotation', 'returns')


def variants(node: ast.AST, statement: ast.AST, function: str) -> Iterator[tuple[ast.AST, ast.AST, ast.AST, str]]:
    """Each copy of `node` with one change, and the statement before, the statement after, and their function."""
    if isinstance(node, ast.stmt):
        statement = node
    if isinstance(node, ast.FunctionDef):
        function = node.name
    for other in replacements(node):
        yield other, statement, other, function
    if number(node) is not None:
        return
    for field, value in ast.iter_fields(node):
        for index, child in enumerate(value if isinstance(value, list) else [value]):
            if not isinstance(child, ast.AST) or is_exempt(child, field):
                continue
            changes = list(variants(child, statement, function))
            if field in ('test', 'ifs') and isinstance(child, ast.expr):
                changes += [(other, statement, other, function) for other in negations(child)]
            for other, before, after, owner in changes:
                changed = copy.copy(node)
                is_list = isinstance(value, list)
                setattr(changed, field, [*value[:index], other, *value[index + 1:]] if is_list else other)
                yield changed, before, changed if before is statement else after, owner


def first_line(statement: ast.AST) -> str:
    return ast.unparse(statement).splitlines()[0].removesuffix(':')


def mutants(path: Path) -> list[Mutant]:
    """Every distinct mutant of a file, always in the same order."""
    tree = ast.parse(path.read_text())
    sources = {ast.unparse(tree)}
    repeats: Counter[tuple[str, str]] = Counter()
    found = []
    for changed, before, after, function in variants(tree, tree, 'module'):
        source = ast.unparse(changed)
        if source in sources:
            continue
        sources.add(source)
        change = f'{first_line(before)} -> {first_line(after)}'
        repeats[function, change] += 1
        if repeats[function, change] > 1:
            change += f' [{repeats[function, change]}]'
        found.append(Mutant(path.name, before.lineno, function, change, source))
    return found
