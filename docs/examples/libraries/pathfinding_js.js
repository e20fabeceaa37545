// gridcheck check maze --moves 8 --corners cut --xy --source pathfinding_js.js:jumpPoint
const PF = require('pathfinding');

const using = (finder) => (grid, start, goal) => finder.findPath(...start, ...goal, new PF.Grid(grid));
const cutting = { diagonalMovement: PF.DiagonalMovement.IfAtMostOneObstacle };

exports.jumpPoint = using(new PF.JumpPointFinder());
exports.aStar = using(new PF.AStarFinder(cutting));
exports.biDijkstra = using(new PF.BiDijkstraFinder(cutting));
