// What came of one call to a solver.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "gridcheck/check.hpp"
#include "problems/costs.hpp"

namespace gridcheck {

/// What a solver's reply consists of.
enum class Gives { cost, route, both };

/// What a solver that the user trusts made of the same grid.
struct TrustedAnswer {
  bool is_missing = false;  ///< It crashed or was too slow. The grid is then no case, and the solver was not asked.
  Answer answer{};
  std::optional<Decimal> decimal{};
  bool is_a_truth_value = false;
  Seconds took{};
};

struct Outcome {
  Verdict verdict = Verdict::pass;  ///< From a runner, `pass` means only that there is an answer.
  Answer answer{};
  std::string cause{};   ///< Completes "the solver ...": `was killed by SIGSEGV`.
  std::string output{};  ///< The end of its standard output.
  std::string errors{};  ///< The end of its standard error.
  Route route{};
  Seconds took{};  ///< The solver's own time, which neither a busy machine nor a stop adds to.
  Gives gives = Gives::cost;
  std::optional<Decimal> decimal{};        ///< In place of `answer`, for a cost that may have a fraction.
  bool is_a_truth_value = false;           ///< `answer` is 1 for true or 0 for false.
  std::optional<TrustedAnswer> trusted{};  ///< If it is set, it takes the place of the oracles' answer.

  bool is_skipped() const { return trusted && trusted->is_missing; }
  bool failed() const { return verdict != Verdict::pass; }
};

Outcome outcome_of(SolverReply reply);

Outcome timed_out(Seconds allowed);

/// The crash of a process that ended with this status from `waitpid`.
Outcome died(int wait_status);

/// As JSON spells it: `wrong-answer`.
std::string_view verdict_name(Verdict verdict);

/// An outcome without its route or any pointer, which can lie in memory that processes share. Long texts keep their
/// ends.
class FlatOutcome {
 public:
  void store(const Outcome& outcome);
  Outcome load() const;

 private:
  struct Text {
    std::size_t size = 0;
    std::array<char, 4096> bytes{};
  };

  Verdict verdict_ = Verdict::pass;
  Answer answer_;
  Seconds took_{};
  Gives gives_ = Gives::cost;
  std::optional<Decimal> decimal_;
  std::optional<TrustedAnswer> trusted_;
  std::array<Text, 3> texts_;
};

}  // namespace gridcheck
