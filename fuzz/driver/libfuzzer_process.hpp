// libFuzzer at work on one target, in a copy of this program.
#pragma once

#include "fuzz/driver/arguments.hpp"
#include "harness/system/child_process.hpp"

namespace gridcheck::fuzz {

/// What libFuzzer's log says so far.
struct EngineStats {
  std::int64_t executions = 0;
  std::int64_t edges = 0;
  std::filesystem::path artifact{};  ///< The input that ended it, if one did.
  std::int64_t kept_inputs = 0;      ///< By a merge.
};

EngineStats stats_of(std::string_view log);

class Engine {
 public:
  /// Starts libFuzzer with `flags`, which include its folders.
  Engine(const Request& request, const Target& target, std::vector<std::string> flags, std::filesystem::path log);

  /// Its status from `waitpid`, once it has ended.
  std::optional<int> status() { return child_->status(); }

  void stop() { child_->stop(); }

  const std::filesystem::path& log() const { return log_; }

 private:
  std::filesystem::path log_;
  std::unique_ptr<ChildProcess> child_;
};

/// Waits until all have ended, one has failed or a signal has come, and stops the rest. Gives the one that failed.
const Engine* wait_for(std::span<Engine> engines);

}  // namespace gridcheck::fuzz
