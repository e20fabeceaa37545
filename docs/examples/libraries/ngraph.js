// gridcheck check maze --source ngraph.js:nba
const createGraph = require('ngraph.graph').default ?? require('ngraph.graph');
const { aStar, nba } = require('ngraph.path');

const using = (finder) => (grid, start, goal) => {
  const graph = createGraph();
  grid.forEach((cells, row) => cells.forEach((wall, col) => wall || graph.addNode(`${[row, col]}`, [row, col])));
  graph.forEachNode(({ id, data: [row, col] }) => {
    for (const next of [`${[row + 1, col]}`, `${[row, col + 1]}`]) if (graph.hasNode(next)) graph.addLink(id, next);
  });
  const heuristic = ({ data: a }, { data: b }) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
  return finder(graph, { heuristic })
    .find(`${start}`, `${goal}`)
    .map(({ data }) => data)
    .reverse();
};

exports.aStar = using(aStar);
exports.nba = using(nba);
