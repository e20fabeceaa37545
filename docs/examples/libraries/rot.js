// gridcheck check maze --moves 8 --corners squeeze --diagonal-cost 1 --xy --source rot.js:aStar
const { Path } = require('rot-js');

const using = (Finder) => (grid, start, goal) => {
  const route = [];
  new Finder(...goal, (x, y) => grid[y]?.[x] === 0).compute(...start, (x, y) => route.push([x, y]));
  return route;
};

exports.aStar = using(Path.AStar);
exports.dijkstra = using(Path.Dijkstra);
