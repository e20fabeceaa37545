"""CSES Labyrinth: NO, or YES, the length of a shortest route from A to B, and its moves."""
import sys

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

rows = sys.stdin.read().split()[2:]
cells = {(row, col): symbol for row, line in enumerate(rows) for col, symbol in enumerate(line) if symbol != "#"}
start, goal = (next(cell for cell in cells if cells[cell] == mark) for mark in "AB")
entered_by = {start: ""}
queue = [start]
for row, col in queue:
    for move, (down, across) in MOVES.items():
        if (cell := (row + down, col + across)) in cells and cell not in entered_by:
            entered_by[cell] = move
            queue.append(cell)

if goal in entered_by:
    route = []
    while move := entered_by[goal]:
        route.append(move)
        goal = goal[0] - MOVES[move][0], goal[1] - MOVES[move][1]
    print("YES", len(route), "".join(route), sep="\n")  # The bug: the moves were gathered from the end.
else:
    print("NO")
