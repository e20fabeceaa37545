// `--answer` on a program that may run on long after it has printed its answer, or for ever.
#pragma once

#include <mutex>

#include "cli/programs/answer_reader.hpp"
#include "cli/programs/process.hpp"

namespace gridcheck::cli {

/// All the runners of one program share one.
class LastMatch {
 public:
  LastMatch(const Problem& problem, const AnswerReader& reader) : problem_(problem), reader_(reader) {}

  /// Runs `process` to its end or its deadline, and gives the last match. Its time is the time until that match.
  ///
  /// There are two short cuts, for a program that has always printed the same number of matches. A provisional call
  /// ends soon after that many. And once the program has twice run on for the whole time-out, a right match is taken
  /// after a second, which the notes say. So haste can never accuse a right program.
  Outcome await(Process& process, const Deadline& deadline, const Instance& instance);

  /// What a pass should say about the runs so far.
  std::vector<std::string> notes() const;

 private:
  struct Habits {
    int usual_matches = 0;  ///< 0 until a run has shown them all.
    bool matches_vary = false;
    int endless_runs = 0;
    std::int64_t hurried_runs = 0;
    std::int64_t crashes = 0;  ///< After a match.
    std::string crash_cause;
  };

  Habits habits() const;

  const Problem& problem_;
  const AnswerReader& reader_;
  mutable std::mutex mutex_;
  Habits habits_;
};

}  // namespace gridcheck::cli
