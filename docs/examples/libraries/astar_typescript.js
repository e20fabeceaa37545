// gridcheck check maze --moves 8 --corners squeeze --xy --source astar_typescript.js
const { AStarFinder } = require('astar-typescript');

exports.find = (grid, [startX, startY], [goalX, goalY]) =>
  new AStarFinder({ grid: { matrix: grid } }).findPath({ x: startX, y: startY }, { x: goalX, y: goalY });
