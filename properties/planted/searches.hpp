// Searches as people write them. Whether one is right depends on the problem that it is used for.
#pragma once

#include "properties/planted/terrain.hpp"

namespace gridcheck::planted {

// With a heap.
Answer dijkstra(const Terrain& terrain);
Answer closed_on_push(const Terrain& terrain);
Answer ordered_by_sum(const Terrain& terrain);
Answer fewest_moves(const Terrain& terrain);
Answer a_star(const Terrain& terrain, int weight_percent);
Answer a_star_from_both_ends(const Terrain& terrain);

// With a queue.
Answer visit_once(const Terrain& terrain);
Answer relax_again(const Terrain& terrain);
Answer two_levels(const Terrain& terrain, bool skip_stale);
Answer counted_levels(const Terrain& terrain, bool late_count);
Answer meet_in_the_middle(const Terrain& terrain);
Answer in_ring_buffer(const Terrain& terrain, int capacity);

// With neither.
Answer greedy_walk(const Terrain& terrain);
Answer cached_depth_first(const Terrain& terrain);
Answer reopening_depth_first(const Terrain& terrain);
Answer sweeps(const Terrain& terrain, int most_rounds);
Answer union_find(const Terrain& terrain);
Answer bisect_level(const Terrain& terrain, Cost highest);

/// A breadth-first search that keeps its marks between calls, and tells them apart by a stamp for each call.
class Stamped {
 public:
  explicit Stamped(bool restamp_same_size) : restamp_same_size_(restamp_same_size) {}
  Answer operator()(const Terrain& terrain);

 private:
  bool restamp_same_size_;
  std::vector<std::int64_t> marks_;
  std::int64_t stamp_ = 0;
};

}  // namespace gridcheck::planted
