// `--answer` on a program that may run on long after it has printed its answer, or for ever.
#pragma once

#include <atomic>

#include "cli/programs/answer_reader.hpp"
#include "cli/programs/process.hpp"

namespace gridcheck::cli {

/// What earlier runs of a program have shown.
struct MatchHistory {
  std::atomic<bool> lingers{false};    ///< It runs on for long after a match.
  std::atomic<bool> stands_by{false};  ///< It has done so after a wrong one on a small grid, and never put it right.
  std::atomic<int> fewest_matches{0};  ///< In a run that ended well; 0 until one has.
};

/// Runs `process` until it is no use to wait for a later match, and gives the last one.
///
/// A right answer is taken after a short wait. A wrong one may yet be put right, so it gets the whole time, until that
/// has once been in vain. By then the program is known to be wrong. So haste can never accuse a right one.
Outcome await_last_match(Process& process, const Deadline& deadline, const AnswerReader& reader, MatchHistory& history,
                         const Problem& problem, const Instance& instance);

}  // namespace gridcheck::cli
