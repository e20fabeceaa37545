#include "problems/text/alphabet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "problems/cells.hpp"
#include "problems/text/spelling.hpp"

namespace gridcheck {

Alphabet::Alphabet(const Problem& problem, const Format& format) : Alphabet() {
  const auto add_walls = [&](std::string_view pair) {
    sets_.push_back({std::string(pair), open_cell, fmt::format("'{}' or '{}'", pair[0], pair[1])});
  };
  const auto add_range = [&](std::string_view all) {
    const Value low = std::clamp(problem.values.low, 0, static_cast<Value>(all.size() - 1));
    const std::string_view symbols = all.substr(low, problem.values.size());
    sets_.push_back({std::string(symbols), low, fmt::format("'{}' to '{}'", symbols.front(), symbols.back())});
  };
  switch (problem.notation) {
    case Notation::walls:
      add_walls(format.symbols.value_or(std::string(default_symbols)));
      if (!format.symbols) add_walls("01");
      for (const std::string_view pair : {"AB", "SE"}) {
        if (sets_[0].symbols.find_first_of(pair) == std::string::npos) marks_ += pair;
      }
      break;
    case Notation::arrows:
      add_range("01234");
      sets_.push_back({"><v^", arrow(Direction::right), "one of > < v ^"});
      break;
    case Notation::letters:
      add_range("abcdefghijklmnopqrstuvwxyz");
      sets_[0].description += ", 'S' or 'E'";
      marks_ = "SE";
      break;
    case Notation::numbers:
      if (can_run_together(problem)) add_range("0123456789");
      break;
  }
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
