// A wrong A* with eight moves that pass no wall. It returns its route as a list of [row, column].
function heuristic([row, col], [goalRow, goalCol]) {
  const [down, across] = [Math.abs(row - goalRow), Math.abs(col - goalCol)];
  return down + across; // Right for four moves, and too much for eight.
}

function findPath(grid, start, goal) {
  const isOpen = (row, col) => grid[row]?.[col] === 0;
  const closed = grid.map((cells) => cells.map(() => false));
  const open = [{ cell: start, cost: 0, estimate: 0 }]; // The best is last.
  for (let node; (node = open.pop());) {
    const [row, col] = node.cell;
    if (closed[row][col]) continue;
    closed[row][col] = true;
    if (row === goal[0] && col === goal[1]) {
      const route = [];
      for (; node; node = node.parent) route.push(node.cell);
      return route.reverse();
    }
    for (const r of [row - 1, row, row + 1]) {
      for (const c of [col - 1, col, col + 1]) {
        if (!isOpen(r, c) || !isOpen(row, c) || !isOpen(r, col) || closed[r][c]) continue;
        const cost = node.cost + Math.hypot(r - row, c - col);
        const next = { cell: [r, c], cost, estimate: cost + heuristic([r, c], goal), parent: node };
        open.splice(open.findLastIndex(({ estimate }) => estimate >= next.estimate) + 1, 0, next);
      }
    }
  }
  return [];
}
