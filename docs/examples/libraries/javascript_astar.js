// gridcheck check terrain --moves 8 --corners squeeze --source javascript_astar.js:diagonal
const { astar, Graph } = require('javascript-astar');

function search(grid, [startRow, startCol], [goalRow, goalCol], diagonal) {
  const graph = new Graph(
    grid.map((row) => row.map((weight) => Math.max(weight, 0))),
    { diagonal },
  );
  return astar.search(graph, graph.grid[startRow][startCol], graph.grid[goalRow][goalCol]).map(({ x, y }) => [x, y]);
}

exports.straight = (grid, start, goal) => search(grid, start, goal, false);
exports.diagonal = (grid, start, goal) => search(grid, start, goal, true);
