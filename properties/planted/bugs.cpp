#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "properties/planted/bit_rows.hpp"
#include "properties/planted/misreadings.hpp"
#include "properties/planted/searches.hpp"
#include "properties/planted/shelf.hpp"
#include "properties/planted/shortcuts.hpp"

namespace gridcheck::planted {
namespace {

template <class Counter>
Answer counted_in(const Terrain& terrain) {
  const Answer answer = dijkstra(terrain);
  return answer ? Answer{static_cast<Counter>(*answer)} : std::nullopt;
}

Answer below_infinity(const Terrain& terrain, Cost infinity) { return std::min(dijkstra(terrain).value(), infinity); }

Answer zero_without_route(const Terrain& terrain) { return dijkstra(terrain).value_or(0); }

Answer hang_without_route(const Terrain& terrain) {
  const Answer answer = dijkstra(terrain);
  while (!answer && terrain.start_cost(terrain.from())) std::this_thread::sleep_for(Seconds{1});
  return answer;
}

Answer in_fixed_buffer(const Terrain& terrain, Shape buffer) {
  if (terrain.grid().rows() > buffer.rows || terrain.grid().cols() > buffer.cols) std::abort();
  return dijkstra(terrain);
}

Answer in_flat_buffer(const Terrain& terrain, int cells) {
  return terrain.size() > cells ? std::nullopt : dijkstra(terrain);
}

void add_wrong_searches(Shelf& shelf) {
  shelf.add("closed-on-push", "closes a cell when it is pushed, not when it is popped", {{"effort", 4}, {"arrows", 4}},
            closed_on_push);
  shelf.add("plain-queue", "visits each cell once, in the order of a plain queue",
            {{"staircases", 30}, {"obstacles", 4}, {"arrows", 4}, {"swim", 4}}, visit_once);
  shelf.add("fewest-moves", "takes the route with the fewest moves for the cheapest", {{"staircases", 30}},
            fewest_moves);
  shelf.add("heap-by-sum", "orders the heap by the sum, not the maximum", {{"swim", 6}, {"effort", 6}}, ordered_by_sum);
  shelf.add("greedy", "takes the best next step and never turns back", {{"swim", 6}, {"effort", 4}}, greedy_walk);
  shelf.add("cached-dfs", "caches results that depended on the stack",
            {{"maze", 15}, {"obstacles", 6}, {"hill", 30}, {"effort", 6}}, cached_depth_first);
  shelf.add("late-level", "counts a level one cell too late", {{"maze", 2}, {"hill", 26}}, counted_levels, true);
  shelf.add("stale-entries", "leaves stale entries in the next level's queue", {{"arrows", 4}}, two_levels, false);
  shelf.add("reopens-ties", "expands closed cells again, so plateaus take for ever", {{"swim", 48, Host::isolated}},
            reopening_depth_first);
  shelf.add("overestimate", "A* whose heuristic is half as large again", {{"maze", 18}}, a_star, 150);
  shelf.add("first-meeting", "A* from both ends that stops where they first meet", {{"maze", 10}},
            a_star_from_both_ends);
  shelf.add("three-sweeps", "sweeps to and fro three times, and takes that for enough",
            {{"obstacles", 26}, {"swim", 26}}, sweeps, 3);
  shelf.add("zero-for-no-route", "does not report that there is no route", {{"maze", 1}, {"hill", 2}},
            zero_without_route);
  shelf.add("hangs-without-route", "searches until it finds the goal", {{"staircases", 2, Host::isolated}},
            hang_without_route);
}

void add_misreadings(Shelf& shelf) {
  shelf.add("never-up", "never steps up",
            {{"staircases", 10}, {"maze", 10}, {"obstacles", 10}, {"arrows", 6}, {"hill", 26}, {"swim", 10}},
            without_direction, Direction::up);
  shelf.add("never-left", "never steps left", {{"maze", 10}, {"hill-any", 26}, {"effort", 6}}, without_direction,
            Direction::left);
  shelf.add("free-start", "leaves out the start cell's own cost", {{"swim", 1}, {"obstacles", 1}}, with_free_start);
  shelf.add("blocked-start", "expands a start that is a wall", {{"staircases", 1}}, with_free_start);
  shelf.add("blocked-corner", "says there is no route when a corner is an obstacle", {{"obstacles", 1}},
            with_blocked_corners);
  shelf.add("goal-first", "tests for the goal before it tests for a blocked start", {{"maze", 1}},
            with_goal_tested_first);
  shelf.add("no-drops", "applies the height rule downhill too", {{"hill", 29}, {"hill-any", 29}}, with_drops_limited);
  shelf.add("summit-above-z", "takes E to be one higher than z", {{"hill", 26}}, with_summit_above_z);
  shelf.add("corner-start", "starts in the corner, wherever S is", {{"hill", 2}}, with_start_in_corner);
  shelf.add("s-is-not-a", "does not count S as an a", {{"hill-any", 26}}, with_start_not_an_a);
  shelf.add("edge-starts", "starts only from S or from the edge", {{"hill-any", 27}}, with_starts_on_the_edge);
  shelf.add("first-row-lost", "loses the first row in reading", {{"hill", 26}, {"hill-any", 26}}, with_first_row_lost);
  shelf.add("assumes-square", "takes the number of rows for the number of columns", {{"swim", 2}}, with_square_assumed);
}

void add_optimizations(Shelf& shelf) {
  shelf.add("lost-carry", "loses the carry into the next word", {{"staircases", 65}}, staircases_by_bit_rows,
            BitSlip::lost_carry);
  shelf.add("lost-borrow", "loses the step back into the word before", {{"maze", 325}}, maze_by_bit_rows,
            BitSlip::lost_borrow);
  shelf.add("open-padding", "takes padding bits for open cells", {{"maze", 3}}, maze_by_bit_rows,
            BitSlip::open_padding);
  shelf.add("full-word-mask", "masks away a last word that has no padding", {{"staircases", 64}},
            staircases_by_bit_rows, BitSlip::full_word_masked);
  shelf.add("rows-wrap", "steps through a flat array from the end of one row to the next", {{"maze", 6}, {"hill", 28}},
            with_rows_wrapping);
  shelf.add("8-bit-counter", "counts in an unsigned byte", {{"maze", 257}, {"hill", 257}}, counted_in<std::uint8_t>);
  shelf.add("16-bit-counter", "counts in a signed short", {{"maze", 64964}}, counted_in<std::int16_t>);
  shelf.add("small-infinity", "takes 197 for more than any answer up to 100×100", {{"arrows", 199}}, below_infinity,
            197);
  shelf.add("16-bit-heights", "keeps heights in 16 bits", {{"swim", 1}}, with_heights_in_16_bits);
  shelf.add("float-heights", "keeps heights as floats", {{"effort", 2}}, with_heights_as_floats);
  shelf.add("bisects-to-a-million", "looks for the answer below a million only", {{"effort", 2}}, bisect_level,
            1'000'000);
  shelf.add("small-ring", "queues cells in a ring buffer of 16", {{"maze", 80}, {"hill-any", 42}}, in_ring_buffer, 16);
  shelf.add("small-buffer", "aborts on a grid that does not fit 100×100", {{"obstacles", 101, Host::isolated}},
            in_fixed_buffer, Shape{100, 100});
  shelf.add("size-limit", "has room for one cell fewer than 300×300", {{"arrows", 90000}}, in_flat_buffer,
            300 * 300 - 1);
  shelf.add("stale-marks", "keeps its marks when the next grid has as many cells", {{"maze", 1}, {"hill", 26}},
            Stamped(false));
}

}  // namespace

std::span<const Specimen> bugs() {
  static const std::vector<Specimen> all = [] {
    Shelf shelf;
    add_wrong_searches(shelf);
    add_misreadings(shelf);
    add_optimizations(shelf);
    add_shortcuts(shelf);
    return shelf.specimens;
  }();
  return all;
}

const Specimen& bug(std::string_view problem, std::string_view name) {
  const auto found = std::ranges::find_if(
      bugs(), [&](const Specimen& known) { return known.problem == problem && known.name == name; });
  if (found == bugs().end()) throw std::out_of_range("no planted bug is named " + std::string(name));
  return *found;
}

}  // namespace gridcheck::planted
