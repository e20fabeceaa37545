"""Prints the shares of mutants that were caught, and lists those that were not."""
from cases import CASES
from labels import Label
from mutation import Mutant
from trial import Miss, Misses

FEW_CASES = 200


def within(miss: Miss | None, cases: int) -> bool:
    return miss is not None and miss.case <= cases


def print_table(title: str, results: list[Misses]) -> None:
    def print_row(name: str, generated: int, uniform: int) -> None:
        cells = [f'{count:>8} {count / max(len(results), 1):>7.1%}' for count in (generated, uniform)]
        print(f'{"  " + name:<38}', *cells)

    print(f'{f"{len(results)} {title}":<38} {"gridcheck":>16} {"uniform":>16}')
    for cases in FEW_CASES, CASES:
        print_row(f'caught within {cases:,} cases', sum(within(each.generated, cases) for each in results),
                  sum(within(each.uniform, cases) for each in results))
    print_row('caught by these grids only', sum(bool(each.generated and not each.uniform) for each in results),
              sum(bool(each.uniform and not each.generated) for each in results))
    print()


def describe(mutant: Mutant, misses: Misses) -> str:
    caught = [f'; {kind} case {miss.case}: {miss.cause}' for kind, miss in misses._asdict().items() if miss]
    return f'{mutant.file}:{mutant.line} {mutant.function}: {mutant.change}' + ''.join(caught)


def print_list(title: str, lines: list[str]) -> None:
    if lines:
        print(f'{title} ({len(lines)})', *lines, sep='\n  ', end='\n\n')


def print_report(results: dict[Mutant, Misses], labels: dict[str, Label]) -> bool:
    """Returns whether the labels fit the results."""
    right = {mutant for mutant in results if mutant.key in labels and labels[mutant.key].is_right}
    print_table('mutants', list(results.values()))
    print_table('not known to be right', [misses for mutant, misses in results.items() if mutant not in right])

    def lines(mutants: list[Mutant]) -> list[str]:
        return [describe(mutant, results[mutant]) + (f'  # {labels[mutant.key].reason}' if mutant.key in labels else '')
                for mutant in mutants]

    survivors = [mutant for mutant, misses in results.items() if not misses.generated]
    late = [mutant for mutant, misses in results.items() if misses.generated and misses.generated.case > FEW_CASES]
    wrong = [mutant for mutant in survivors if mutant.key in labels and mutant not in right]
    unlabelled = [mutant for mutant in survivors if mutant.key not in labels]
    refuted = [mutant for mutant, misses in results.items() if mutant in right and any(misses)]
    files, keys = {mutant.file for mutant in results}, {mutant.key for mutant in results}
    stale = [key for key in labels if key.split()[0] in files and key not in keys]

    print_list('survivors that are right', lines([mutant for mutant in survivors if mutant in right]))
    print_list(f'caught only after {FEW_CASES} cases', lines(late))
    print_list('survivors that are wrong', lines(wrong))
    print_list('SURVIVORS WITH NO LABEL', lines(unlabelled))
    print_list('LABELLED RIGHT, BUT CAUGHT', lines(refuted))
    print_list('LABELS OF NO MUTANT', stale)
    return not (unlabelled or refuted or stale)
