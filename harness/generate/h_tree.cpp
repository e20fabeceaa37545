//   @----+....     The trunk runs along the first row, and down the line that halves the rest.
//   .....|....     At each fork two branches run to the middles of the two halves.
//   .oo..|..oo     The rooms around the tips are filled last.
//   o+---+--+o
//   .oo.....oo
#include "harness/generate/h_tree.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridcheck {
namespace {

/// Both corners are inside.
struct Box {
  Cell first;
  Cell last;

  Cell middle() const { return {(first.row + last.row) / 2, (first.col + last.col) / 2}; }
};

class HTree {
 public:
  HTree(Shape shape, int forks) : marks_(shape) {
    visits_.push_back({{0, 0}, 0, 1});
    const Box box{{std::min(2, shape.rows - 1), 0}, {shape.rows - 1, shape.cols - 1}};
    fork(line_to(line_to(0, {0, box.middle().col}), box.middle()), box, true, forks);
    fill_rooms();
  }

  std::vector<Walk::Visit> take_visits() { return std::move(visits_); }

 private:
  int add(int parent, Cell cell) {
    visits_.push_back({cell, parent, visits_[parent].length + 1});
    return static_cast<int>(visits_.size()) - 1;
  }

  int line_to(int visit, Cell end) {
    const auto towards = [](int at, int goal) { return at + (at < goal ? 1 : 0) - (at > goal ? 1 : 0); };
    while (visits_[visit].cell != end) {
      const Cell cell = visits_[visit].cell;
      visit = add(visit, {towards(cell.row, end.row), towards(cell.col, end.col)});
    }
    return visit;
  }

  /// `visit` is in the middle of `box`.
  void fork(int visit, const Box& box, bool sideways, int forks) {
    int Cell::*const along = sideways ? &Cell::col : &Cell::row;
    const int middle = box.middle().*along;
    if (forks == 0 || middle - box.first.*along < 2) return tips_.push_back(visit);
    Box before = box;
    Box after = box;
    before.last.*along = middle - 2;
    after.first.*along = middle + 2;
    for (const Box& half : {before, after}) fork(line_to(visit, half.middle()), half, !sideways, forks - 1);
  }

  /// Breadth first from all the tips, keeping a cell away from the branches.
  void fill_rooms() {
    std::vector<char> is_tip(visits_.size());
    for (const int tip : tips_) is_tip[tip] = 1;
    for (std::size_t i = 0; i < visits_.size(); ++i) {
      marks_[visits_[i].cell] = 1;
      for (const Direction direction : directions) {
        const Cell next = neighbour(visits_[i].cell, direction);
        if (is_tip[i] == 0 && marks_.contains(next)) marks_[next] = 1;
      }
    }
    for (std::size_t head = 0; head < tips_.size(); ++head) {
      for (const Direction direction : directions) {
        const Cell next = neighbour(visits_[tips_[head]].cell, direction);
        if (marks_.contains(next) && std::exchange(marks_[next], 1) == 0) tips_.push_back(add(tips_[head], next));
      }
    }
  }

  Grid marks_;
  std::vector<Walk::Visit> visits_;
  std::vector<int> tips_;
};

}  // namespace

Walk h_tree(Shape shape, Random& random) {
  const int most_forks = std::max(1, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(shape.cells()))) - 4);
  return Walk(HTree(shape, random.between((most_forks + 1) / 2, most_forks)).take_visits());
}

}  // namespace gridcheck
