#include "problems/text/alphabet.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "problems/cell_values.hpp"
#include "problems/text/characters.hpp"

namespace gridcheck {

Alphabet::Alphabet(const Problem& problem, const Format& format) : Alphabet() {
  const Legend& legend = legend_of(problem);
  const auto add = [&](std::string_view all, Value first) {
    const std::string_view set = all.substr(problem.values.low - first, problem.values.size());
    const bool is_range = set.back() - set.front() == std::ssize(set) - 1;
    sets_.push_back({std::string(set), problem.values.low,
                     legend.has_walls ? fmt::format("'{}'", fmt::join(set, "' or '"))
                     : is_range       ? fmt::format("'{}' to '{}'", set.front(), set.back())
                                      : fmt::format("one of {}", fmt::join(set, " "))});
  };
  if (legend.is_numeric()) {
    if (can_run_together(problem)) add(std::string(1, wall_symbol) + "0123456789", terrain_wall);
    return;
  }
  add(format.symbols.value_or(std::string(legend.symbols)), legend.values.low);
  if (!format.symbols && !legend.other_symbols.empty()) add(legend.other_symbols, legend.values.low);
  if (format.marks) {
    std::erase_if(sets_, [&](const Set& set) { return set.symbols.find_first_of(*format.marks) != std::string::npos; });
  }
  for (std::string_view marks = format.marks ? std::string_view(*format.marks) : legend.end_marks; !marks.empty();
       marks.remove_prefix(2)) {
    if (sets_[0].symbols.find_first_of(marks.substr(0, 2)) == std::string::npos) marks_ += marks.substr(0, 2);
  }
  if (legend.marked_ends) sets_[0].description += fmt::format(", '{}' or '{}'", marks_[0], marks_[1]);
}

Alphabet Alphabet::of_maps() {
  Alphabet alphabet;
  alphabet.sets_.push_back({"", 0, "one of . G S @ O T W in a map"});
  for (const unsigned char symbol : std::string_view(".GS")) alphabet.values_[symbol] = open_cell;
  for (const unsigned char symbol : std::string_view("@OTW")) alphabet.values_[symbol] = wall_cell;
  return alphabet;
}

Value Alphabet::learn(char symbol) {
  const auto set = std::ranges::find_if(sets_, [&](const Set& candidate) { return holds(candidate.symbols, symbol); });
  if (set != sets_.end() && (*this)[symbol] == none) {
    sets_ = {*set};
    Value value = sets_[0].first;
    for (const unsigned char member : sets_[0].symbols) values_[member] = value++;
  }
  return (*this)[symbol];
}

bool Alphabet::allows(char symbol) const {
  return holds(marks_, symbol) ||
         std::ranges::any_of(sets_, [&](const Set& set) { return holds(set.symbols, symbol); });
}

std::string Alphabet::expected() const {
  std::string text;
  for (const Set& set : sets_) text += (text.empty() ? "" : ", or ") + set.description;
  return text;
}

}  // namespace gridcheck
