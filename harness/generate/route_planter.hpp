// Planting a route: shading its cells so that every step along it is easy, and the cells beside it so that none is.
#pragma once

#include <array>
#include <vector>

#include "harness/generate/random_walk.hpp"
#include "harness/generate/value_palette.hpp"

namespace gridcheck {

class RoutePlanter {
 public:
  /// Paints into `canvas`, a grid of shades. Steps of the palette's cheapest `tier` + 1 costs count as easy.
  /// Where the problem marks its ends, routes run from the lowest shade to the highest, as from `S` to `E`.
  RoutePlanter(Grid& canvas, const Palette& palette, int tier, const Problem& problem, Random& random);

  /// Makes `route` easy from end to end, if the palette can. With eight moves it cuts some of the route's corners, and
  /// opens just as much beside each as the rule on corners needs, or now and then one cell less.
  void plant(const Route& route);

  /// Makes the rest of the walk's tree easy to enter: dead ends that look as good as the route.
  void plant_branches(const Walk& walk);

  /// Makes `share` percent of the cells beside what is planted hard to enter or hard to leave. With eight moves
  /// that takes in those that touch it at a corner.
  void fence(int share);

 private:
  struct Diagonals {
    int share = 0;       ///< Of the corners that are cut, in percent.
    int open_sides = 0;  ///< Of each diagonal step.
    std::uint64_t salt = 0;
  };

  Route with_corners_cut(const Route& route) const;
  void plant_cells(const Route& route);
  void open_sides(Cell from, Cell to);
  void paint(Cell cell, Shade shade);
  Shade choose(Shades options, Shade beside);

  Grid& canvas_;
  Shades all_;
  Shades first_;
  Shades last_;
  EasySteps easy_;
  Random& random_;
  std::vector<char> planted_;
  std::array<int, 3> trend_;   // How much it likes to fall, to stay level and to rise.
  int gentle_;                 // How often, in percent, it takes the nearest shade that will do.
  bool heavy_fences_ = false;  // Where weights add up, a fence that is only a little dearer is simply crossed.
  std::optional<Diagonals> diagonals_;
};

}  // namespace gridcheck
