// For each planted bug, over several seeds: how soon it is found and how small it gets, by us and by stock RapidCheck.
#include <algorithm>
#include <set>
#include <vector>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "properties/generate/random.hpp"
#include "properties/planted/bench/fuzzing.hpp"
#include "properties/planted/bench/score.hpp"

namespace gridcheck::planted {
namespace {

using Catches = std::vector<Catch>;
using Hunt = std::optional<Catch> (*)(const Specimen&, std::uint64_t);

struct Settings {
  std::string filter;
  std::uint64_t first_seed = 1;
  int seeds = 10;
  bool no_stock = false;
  bool fuzz = false;
};

Catches hunt_on_each_seed(Hunt hunt, const Specimen& bug, const Settings& settings) {
  Catches catches;
  for (int i = 0; i < settings.seeds; ++i) {
    if (std::optional<Catch> caught = hunt(bug, settings.first_seed + i)) catches.push_back(std::move(*caught));
  }
  return catches;
}

std::int64_t cells_of(const Catch& caught) { return caught.shrunk.grid.cells(); }

/// The median, the upper of two, of one measure of some catches.
template <class Measure>
std::int64_t median(Catches catches, Measure measure) {
  std::ranges::sort(catches, {}, measure);
  return catches.empty() ? 0 : std::invoke(measure, catches[catches.size() / 2]);
}

template <class Measure>
auto worst(const Catches& catches, Measure measure) {
  return std::invoke(measure, catches.empty() ? Catch{} : std::ranges::max(catches, {}, measure));
}

constexpr const char* columns = " | {:>5} {:>10} {:>12} {:>14} {:>8}";

std::string row_of(const Catches& catches, int seeds) {
  const std::string found = fmt::format("{}/{}", catches.size(), seeds);
  if (catches.empty()) return fmt::format(columns, found, "", "", "", "");
  std::set<std::uint64_t> distinct;
  for (const Catch& caught : catches) distinct.insert(fingerprint(caught.shrunk));
  return fmt::format(
      columns, found, fmt::format("{}/{}", median(catches, &Catch::cases), worst(catches, &Catch::cases)),
      fmt::format("{}/{}", median(catches, cells_of), worst(catches, cells_of)),
      fmt::format("{}/{}", median(catches, &Catch::calls_to_size), median(catches, &Catch::calls)), distinct.size());
}

/// What one way of hunting did over all the bugs.
class Total {
 public:
  void add(const Specimen& bug, const Catches& catches, int seeds) {
    ++bugs_;
    always_found_ += std::ssize(catches) == seeds;
    if (!catches.empty()) typical_.push_back({.cases = median(catches, &Catch::cases), .shrunk = {}});
    for (const Catch& caught : catches) {
      at_best_ += cells_of(caught) <= bug.fewest_cells;
      near_best_ += 2 * cells_of(caught) <= 3 * bug.fewest_cells;
      all_.push_back(caught);
    }
  }

  void print(std::string_view name) const {
    fmt::print("{}: {} of {} bugs found on every seed, the median bug after {} cases, the latest find after {}.\n",
               name, always_found_, bugs_, median(typical_, &Catch::cases), worst(all_, &Catch::cases));
    fmt::print("  Of {} shrinks, {} reached the smallest known size and {} came within 1.5 times it.\n", all_.size(),
               at_best_, near_best_);
    fmt::print("  The median one had its final size after {} calls.\n", median(all_, &Catch::calls_to_size));
  }

 private:
  int bugs_ = 0;
  int always_found_ = 0;
  int at_best_ = 0;
  int near_best_ = 0;
  Catches typical_;
  Catches all_;
};

void run(const Settings& settings) {
  const std::string heading = fmt::format(columns, "found", "cases", "cells", "calls", "distinct");
  fmt::print(
      "cases and cells: median/worst. calls: the median until the final size/in all. seconds: the longest shrink.\n\n");
  fmt::print("{:<38} | {:<61}{}\n", "", "gridcheck", settings.no_stock ? "" : " | uniform grids, stock RapidCheck");
  fmt::print("{:<32}{:>6}{} {:>7}{}{}\n", "bug", "known", heading, "seconds", settings.no_stock ? "" : heading,
             settings.fuzz ? " | libFuzzer" : "");
  FuzzerColumn fuzzer;
  Total ours;
  Total stock;
  for (const Specimen& bug : bugs()) {
    const std::string name = bug.problem + "/" + bug.name;
    if (name.find(settings.filter) == std::string::npos) continue;
    const Catches catches = hunt_on_each_seed(hunt_with_gridcheck, bug, settings);
    ours.add(bug, catches, settings.seeds);
    fmt::print("{:<32}{:>6}{} {:>7.1f}", name, bug.fewest_cells, row_of(catches, settings.seeds),
               worst(catches, &Catch::shrink_time).count());
    if (!settings.no_stock) {
      const Catches theirs = hunt_on_each_seed(hunt_with_stock_rapidcheck, bug, settings);
      stock.add(bug, theirs, settings.seeds);
      fmt::print("{}", row_of(theirs, settings.seeds));
    }
    if (settings.fuzz) fmt::print(" | {}", fuzzer.hunt(bug, settings.first_seed));
    fmt::print("\n");
    std::fflush(stdout);
  }
  fmt::print("\n");
  ours.print("gridcheck");
  if (!settings.no_stock) stock.print("stock RapidCheck");
  if (settings.fuzz) fmt::print("{}\n", fuzzer.total());
}

}  // namespace
}  // namespace gridcheck::planted

int main(int argc, char** argv) try {
  gridcheck::planted::Settings settings;
  CLI::App app("How soon each planted bug is found, and how small it shrinks");
  app.add_option("FILTER", settings.filter, "Only the bugs whose PROBLEM/NAME contains this");
  app.add_option("--seeds", settings.seeds, "How many seeds (default 10)")->check(CLI::PositiveNumber);
  app.add_option("--first-seed", settings.first_seed, "Default 1");
  app.add_flag("--no-stock", settings.no_stock, "Leave out stock RapidCheck");
  app.add_flag("--fuzz", settings.fuzz, "Add libFuzzer, on the first seed");
  CLI11_PARSE(app, argc, argv);
  gridcheck::planted::run(settings);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
