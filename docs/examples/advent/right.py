"""Advent of Code 2022, day 12. It reads the input.txt that lies beside it, and prints both parts."""
from collections import deque
from pathlib import Path

lines = (Path(__file__).resolve().parent / "input.txt").read_text().split()
letters = {(row, col): letter for row, line in enumerate(lines) for col, letter in enumerate(line)}
heights = {cell: ord({"S": "a", "E": "z"}.get(letter, letter)) for cell, letter in letters.items()}


def fewest_steps(starts: str) -> int | None:
    steps = {cell: 0 for cell, letter in letters.items() if letter in starts}
    queue = deque(steps)
    while queue:
        row, col = here = queue.popleft()
        if letters[here] == "E":
            return steps[here]
        for there in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if there in heights and there not in steps and heights[there] - heights[here] <= 1:
                steps[there] = steps[here] + 1
                queue.append(there)
    return None


print("part 1:", fewest_steps("S"))
print("part 2:", fewest_steps("Sa"))
