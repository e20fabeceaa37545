#include "solvers/bench/tables.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace gridcheck::bench {
namespace {

/// How many times faster ours should be than the textbook solver, and than the faster of the peers.
struct Target {
  double textbook;
  double peers;
};

Target target_for(const Problem& problem, Kind kind) {
  if (kind == Kind::other) return {0.5, 0.5};
  const auto by_kind = [kind](Target random, Target open, Target worst) {
    return kind == Kind::random ? random : kind == Kind::open ? open : worst;
  };
  if (problem.name == "staircases" || problem.name == "maze") return by_kind({30, 80}, {20, 150}, {2, 8});
  if (problem.name == "obstacles" || problem.name == "arrows") return by_kind({5, 15}, {15, 40}, {1, 4});
  if (problem.notation == Notation::letters) return by_kind({4, 15}, {}, {1, 4});
  return by_kind({12, 15}, {12, 8}, {1, 2});
}

constexpr double most_growth = 15;  // "About tenfold", for 10.24 times the cells.
constexpr double least_megabytes_per_second = 200;

std::string number(double value) { return fmt::format("{:.{}f}", value, value < 1 ? 2 : value < 10 ? 1 : 0); }

std::string marked(double value, bool met) { return number(value) + (met ? " " : "!"); }

std::string duration(double seconds) {
  return seconds < 1e-3 ? number(seconds * 1e6) + " us" : number(seconds * 1e3) + " ms";
}

template <class... Cells>
std::string line(std::string_view name, const Cells&... cells) {
  return (fmt::format("{:<37}", name) + ... + fmt::format("{:>9}", cells));
}

}  // namespace

Row race_row(const Problem& problem, Kind kind) {
  const Target target = target_for(problem, kind);
  const double most_bytes = problem.notation == Notation::walls ? 2 : 8;
  return {"Our time; how many times as long the others take; peak bytes a cell, ours and the textbook's\n" +
              line("", "ours", "textbook", "Boost ", "LEMON ", "targets", "floor", "bytes ", "textbook"),
          [=](std::string_view name, const Figures& figures) {
            const auto ratio = [&](const char* key, double least) {
              return marked(figures.at(key), figures.at(key) >= least);
            };
            return line(name, duration(figures.at("ours")), ratio("textbook_ratio", target.textbook),
                        ratio("boost_ratio", target.peers), ratio("lemon_ratio", target.peers),
                        fmt::format("{}/{}", target.textbook, target.peers), number(figures.at("floor_ratio")),
                        marked(figures.at("ours_bytes"), figures.at("ours_bytes") <= most_bytes),
                        number(figures.at("textbook_bytes")));
          }};
}

Row growth_row() {
  return {
      fmt::format("Our time at two sides, and the growth in time and memory; the target is at most {}\n", most_growth) +
          line("", "1000", "3200", "time ", "memory "),
      [](std::string_view name, const Figures& figures) {
        const auto growth = [&](const char* key) { return marked(figures.at(key), figures.at(key) <= most_growth); };
        return line(name, duration(figures.at("small")), duration(figures.at("large")), growth("time_growth"),
                    growth("memory_growth"));
      }};
}

Row reading_row() {
  return {fmt::format("A random 4000x4000 grid in a file; the target is {} MB/s\n", least_megabytes_per_second) +
              line("", "MB", "read", "MB/s ", "solve"),
          [](std::string_view name, const Figures& figures) {
            return line(name, number(figures.at("megabytes")), duration(figures.at("read")),
                        marked(figures.at("rate"), figures.at("rate") >= least_megabytes_per_second),
                        duration(figures.at("solve")));
          }};
}

}  // namespace gridcheck::bench
