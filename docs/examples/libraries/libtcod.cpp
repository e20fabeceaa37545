// CXXFLAGS=-ltcod gridcheck check maze --moves 8 --corners squeeze --diagonal-cost 1.41 --xy --source libtcod.cpp
#include <libtcod/fov.hpp>
#include <libtcod/path.hpp>

pair<float, vector<pair<int, int>>> dijkstra(vector<vector<int>>& grid, pair<int, int> start, pair<int, int> goal) {
  TCODMap map(grid[0].size(), grid.size());
  for (int y = 0; y < map.getHeight(); ++y)
    for (int x = 0; x < map.getWidth(); ++x) map.setProperties(x, y, true, grid[y][x] == 0);
  TCODDijkstra finder(&map);
  finder.compute(start.first, start.second);
  vector<pair<int, int>> route;
  if (finder.setPath(goal.first, goal.second))
    for (int x, y; finder.walk(&x, &y);) route.emplace_back(x, y);
  return {finder.getDistance(goal.first, goal.second), route};
}
