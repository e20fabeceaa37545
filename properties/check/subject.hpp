// What is under test. Our solvers, a user's function, an outside program and a planted bug all look like this.
#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "gridcheck/check.hpp"
#include "gridcheck/text.hpp"
#include "properties/check/interrupt.hpp"
#include "properties/check/outcome.hpp"
#include "properties/shrink/shrinker.hpp"

namespace gridcheck {

inline constexpr Seconds default_timeout{10};

/// How long a runner may wait for one answer.
struct Deadline {
  Seconds allowed = default_timeout;
  const std::atomic<bool>* dropped = nullptr;

  /// Whether nobody wants the answer any more. A runner that waits asks often, and may then return anything.
  bool abandoned() const { return interrupted() || (dropped != nullptr && *dropped); }
};

/// One live copy of a solver, used by one thread. After a crash or a time-out it starts over by itself.
/// It throws an InputError if the solver cannot be started.
using Runner = std::function<Outcome(const Instance&, const Deadline&)>;

enum class Host {
  in_process,  ///< A function that is simply called. It cannot be stopped.
  isolated,    ///< A function that is called in child processes.
  program,     ///< Something that its runner keeps outside this process, and stops at the deadline.
};

struct Subject {
  std::string name;
  std::function<Runner()> start;  ///< Makes a runner that has seen no grid yet.
  Host host = Host::in_process;
  bool built_in = false;  ///< Whether `--solver` knows it by its name.
  bool remembers = true;  ///< Whether one runner could carry state from one grid to the next.
  Format format{};        ///< How it is sent grids.
  Effort effort{};        ///< How many calls it can stand while shrinking.
};

/// The subject for a function that gives outcomes. An exception from it is a crash. Each runner calls its own copy.
Subject function_subject(std::string name, const Problem& problem, std::function<Outcome(const Instance&)> call,
                         Host host);

/// The same for a function that gives answers.
Subject solver_subject(std::string name, const Problem& problem, Solver solver, Host host);

}  // namespace gridcheck
