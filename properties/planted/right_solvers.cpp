#include "properties/planted/bit_rows.hpp"
#include "properties/planted/searches.hpp"
#include "properties/planted/shelf.hpp"

namespace gridcheck::planted {

std::span<const Specimen> right_solvers() {
  static const std::vector<Specimen> all = [] {
    Shelf shelf;
    shelf.add("closed-on-push", "sound here, since a distance has the parity of its row", {{"staircases"}},
              closed_on_push);
    shelf.add("closed-on-push", "sound here, since every way into a cell costs the same", {{"obstacles"}, {"swim"}},
              closed_on_push);
    shelf.add("relaxing-queue", "a plain queue that relaxes cells again", {{"arrows"}, {"hill"}}, relax_again);
    shelf.add("both-ends", "BFS from both ends to the first meeting, sound since a grid is bipartite", {{"maze"}},
              meet_in_the_middle);
    shelf.add("a-star", "A* with the Manhattan distance", {{"maze"}, {"hill"}}, a_star, 100);
    shelf.add("two-levels", "one stack for this level and one for the next", {{"arrows"}, {"obstacles"}}, two_levels,
              true);
    shelf.add("counted-levels", "BFS with no distances, which counts its levels", {{"hill-any"}}, counted_levels,
              false);
    shelf.add("sweeps", "sweeps to and fro until nothing changes", {{"obstacles"}}, sweeps,
              std::numeric_limits<int>::max());
    shelf.add("union-find", "joins cells in the order of their steps' costs", {{"swim"}, {"effort"}}, union_find);
    shelf.add("bisection", "bisects the answer", {{"effort"}}, bisect_level, Cost{1} << 32);
    shelf.add("bit-rows", "BFS over rows of bits", {{"maze"}}, maze_by_bit_rows, BitSlip::none);
    shelf.add("bit-rows", "0-1 BFS over rows of bits", {{"staircases"}}, staircases_by_bit_rows, BitSlip::none);
    shelf.add("stamped", "keeps its marks between calls, with a new stamp for each", {{"hill-any"}}, Stamped(true));
    return shelf.specimens;
  }();
  return all;
}

}  // namespace gridcheck::planted
