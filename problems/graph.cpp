#include "problems/graph.hpp"

#include <algorithm>

namespace gridcheck {
namespace {

Cost times(Cost cost, Cost length) {
  Cost product = 0;
  return __builtin_mul_overflow(cost, length, &product) ? overflowed_cost : std::min(product, overflowed_cost);
}

}  // namespace

Cost Graph::start_under_rules(int vertex, Cost cost) const {
  const Answer entering = moves_.count_start ? problem_.step({values_[vertex], values_[vertex]}) : std::nullopt;
  return times(entering ? extend(cost, *entering) : cost, lengths_.straight);
}

std::span<const Graph::Edge> Graph::steps_under_rules(int vertex, std::array<Edge, 8>& room) const {
  const Cell cell = cell_of(vertex);
  const Value value = values_[vertex];
  const bool mean = moves_.charge == ChargeRule::mean;
  // Under the mean, it is twice the charge: the step there, and the step back.
  const auto charge = [&](Cell next, Direction direction) -> Answer {
    const Answer there = problem_.step({value, grid()[next], direction});
    if (!there || !mean) return there;
    return gridcheck::extend(Total::sum, *there,
                             problem_.step({grid()[next], value, opposite(direction)}).value_or(*there));
  };
  std::size_t count = 0;
  const auto add = [&](Cell next, Cost charged, Cost length) {
    room[count++] = {vertex_at(next), times(charged, mean ? length / 2 : length)};
  };

  std::array<bool, directions.size()> walled{};
  for (const Direction direction : directions) {
    const Cell next = neighbour(cell, direction);
    const bool backward = direction == Direction::left || direction == Direction::up;
    if (!shape_.contains(next) || (backward && moves_.set == MoveSet::right_down)) continue;
    const Answer charged = charge(next, direction);
    walled[static_cast<int>(direction)] = !charged;
    if (charged) add(next, *charged, lengths_.straight);
  }
  if (!moves_.has_diagonals()) return {room.data(), count};
  for (const Direction along : {Direction::down, Direction::up}) {
    for (const Direction across : {Direction::right, Direction::left}) {
      const Cell next = neighbour(neighbour(cell, along), across);
      const int passed = walled[static_cast<int>(along)] + walled[static_cast<int>(across)];
      if (!shape_.contains(next) || passed > moves_.walls_passed()) continue;
      const Answer first = charge(next, along);
      if (const Answer second = first ? charge(next, across) : first)
        add(next, std::max(*first, *second), lengths_.diagonal);
    }
  }
  return {room.data(), count};
}

}  // namespace gridcheck
