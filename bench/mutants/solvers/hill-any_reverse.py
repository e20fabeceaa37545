"""BFS down from the summit to the first cell of height a, with complex numbers for cells."""


def elevation(letter: str) -> int:
    if letter == 'S':
        return 0
    return 25 if letter == 'E' else ord(letter) - ord('a')


def solve(grid: list[str]) -> int:
    letters = {complex(x, y): letter for y, line in enumerate(grid) for x, letter in enumerate(line)}
    summit = next(cell for cell in letters if letters[cell] == 'E')
    queue = [(summit, elevation(letters.pop(summit)), 0)]
    for cell, height, steps in queue:
        if height == 0:
            return steps
        for step in 1, -1, 1j, -1j:
            before = cell + step
            if before not in letters:
                continue
            lower = elevation(letters[before])
            if height - lower < 2:
                del letters[before]
                queue.append((before, lower, steps + 1))
    return -1
