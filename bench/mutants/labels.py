"""Reads survivors.txt, which says of each mutant that has survived whether it is right or wrong."""
import re
from pathlib import Path
from typing import NamedTuple


class Label(NamedTuple):
    is_right: bool
    reason: str


def read_labels(path: Path) -> dict[str, Label]:
    """The labels, by the keys of their mutants."""
    labels = {}
    for number, line in enumerate(path.read_text().splitlines(), 1):
        if not line or line.startswith('#'):
            continue
        match = re.fullmatch(r'(.+?) +# (right|wrong): (.+)', line)
        if not match:
            raise SystemExit(f"{path}:{number}: expected 'KEY  # right: REASON' or 'KEY  # wrong: REASON'")
        if match[1] in labels:
            raise SystemExit(f'{path}:{number}: this mutant has a label already')
        labels[match[1]] = Label(match[2] == 'right', match[3])
    return labels
