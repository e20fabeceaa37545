#include "harness/run/hang_or_slow.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "harness/generate/grid_edits.hpp"
#include "problems/graph.hpp"

namespace gridcheck {
namespace {

/// What a breadth-first search has to do on an instance.
struct Workload {
  std::int64_t reachable = 0;
  std::int64_t greatest_distance = 0;
  std::optional<std::int64_t> before_goal{};  ///< The cells that it reaches first, if it reaches the goal.
};

Workload workload_of(const Problem& problem, const Instance& instance) {
  const Graph graph(problem, instance);
  std::vector<int> distance(graph.size(), -1);
  std::vector<int> queue;
  graph.starts([&](int start, Cost) { distance[start] = 0, queue.push_back(start); });
  Workload load;
  for (; load.reachable < std::ssize(queue); ++load.reachable) {
    const int vertex = queue[load.reachable];
    load.greatest_distance = distance[vertex];
    if (!load.before_goal && graph.is_goal(vertex)) load.before_goal = load.reachable;
    graph.successors(
        vertex, [&](int next) { return distance[next] < 0; },
        [&](int next, Cost) { distance[next] = distance[vertex] + 1, queue.push_back(next); });
  }
  return load;
}

/// A right solver may stop early at the goal, or on seeing that there is no route. Neither must make `other` easy.
bool is_as_much_work(const Workload& other, const Workload& hang) {
  const auto nearly = [](std::int64_t part, std::int64_t whole) { return 10 * part >= 9 * whole; };
  return nearly(other.reachable, hang.reachable) && nearly(other.greatest_distance, hang.greatest_distance) &&
         (other.before_goal || !hang.before_goal) &&
         nearly(other.before_goal.value_or(other.reachable), hang.before_goal.value_or(hang.reachable));
}

bool is_cliff(const InputSpace& space, SingleCalls& calls, const Instance& hang) {
  const Workload load = workload_of(space.problem, hang);
  int tries = 24;
  const auto proves = [&](Instance other) {
    space.mend(other);
    return other != hang && space.allows(other) && is_as_much_work(workload_of(space.problem, other), load) &&
           tries-- > 0 && calls.answers_within(calls.timeout() / 100, other) && !interrupted();
  };
  const auto [rows, cols] = hang.grid.shape();
  for (const int half : {2, 0, 1}) {
    const Band row{(rows - 1) * half / 2, rows > 1 ? 1 : 0};
    const Band col{(cols - 1) * half / 2, cols > 1 ? 1 : 0};
    if (proves(without(hang, row, {})) || proves(without(hang, {}, col)) || proves(without(hang, row, col)))
      return true;
  }
  // Shrinking has left only the cells that matter. Each check is a search of the whole grid, so there is a bound.
  for (std::int64_t index = 0, cells_left = 200; index < hang.grid.cells() && cells_left > 0 && tries > 0; ++index) {
    if (hang.grid.values()[index] == space.simplest_value()) continue;
    --cells_left;
    Instance other = hang;
    other.grid.values()[index] = space.simplest_value();
    if (proves(std::move(other))) return true;
  }
  return false;
}

struct TimedGrid {
  Instance instance;
  Seconds work;
};

/// The slowest sound algorithms, such as Floyd and Warshall's, need time that grows with the cube of the cells.
bool is_steep(const TimedGrid& from, const Instance& to, Seconds work) {
  constexpr double steep_power = 4;
  const double growth = static_cast<double>(to.grid.cells()) / static_cast<double>(from.instance.grid.cells());
  return work > from.work * std::pow(growth, steep_power);
}

/// With one more row and one more column, where those are allowed: copies of the ones at these shares of the sides.
Instance enlarged(const InputSpace& space, const Instance& instance, double down, double across) {
  const auto wider = [](const Instance& in, double share) {
    return with_column_doubled(in, static_cast<int>(share * in.grid.cols()));
  };
  const auto taller = [&](const Instance& in) {
    return transposed(space.problem, wider(transposed(space.problem, in), down));
  };
  for (Instance larger : {taller(wider(instance, across)), wider(instance, across), taller(instance)}) {
    space.mend(larger);
    if (larger.grid.cells() <= small_grid_cells && space.allows(larger)) return larger;
  }
  return instance;
}

/// Follows a slow grid with ones like it, a little larger, for as long as the time grows steeply.
std::optional<Hang> grow_until_it_hangs(const InputSpace& space, SingleCalls& calls, TimedGrid slow) {
  constexpr int most_tries = 8;
  Random random(fingerprint(slow.instance));
  const auto share = [&](int tries) { return tries == 0 ? 0.5 : random.below(100) / 100.0; };
  bool has_grown = false;
  for (int tries = 0; tries < most_tries && !interrupted(); ++tries) {
    const double down = share(tries);
    const double across = share(tries);
    Instance larger = enlarged(space, slow.instance, down, across);
    if (larger == slow.instance) continue;
    // The last step is a double one, since a grid that only just runs out of time might not do so again.
    if (has_grown && slow.work > calls.timeout() / 8) larger = enlarged(space, larger, down, across);
    if (!has_grown && !is_steep(slow, larger, calls.timeout())) break;
    Outcome outcome = calls.next(larger);
    if (outcome.failed()) return Hang{std::move(larger), std::move(outcome), true};
    const Seconds work = calls.timing().work_in(outcome.took);
    if (!is_steep(slow, larger, work)) continue;
    slow = {std::move(larger), work};
    has_grown = true;
    tries = -1;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Hang> find_hang(const InputSpace& space, SingleCalls& calls, std::span<const Instance> steps,
                              bool any_will_do) {
  constexpr Seconds measurable{0.02};
  std::optional<TimedGrid> slow;  // The smallest step that is answered, but not at once.
  for (auto step = steps.rbegin(); step != steps.rend() && !interrupted(); ++step) {
    const bool small = step->grid.cells() <= small_grid_cells;
    if (slow && !any_will_do && !(small && is_steep(*slow, *step, calls.timeout()))) continue;
    Outcome outcome = calls.afresh(*step);
    if (outcome.failed()) {
      const bool may_be_slow = outcome.verdict == Verdict::timeout && !small && !any_will_do;
      if (may_be_slow && !is_cliff(space, calls, *step)) return std::nullopt;
      return Hang{*step, std::move(outcome), slow.has_value()};
    }
    const Seconds work = calls.timing().work_in(outcome.took);
    if (slow || work < measurable) continue;
    slow = {*step, work};
    if (std::optional<Hang> hang = grow_until_it_hangs(space, calls, *slow)) return hang;
  }
  return std::nullopt;
}

}  // namespace gridcheck
