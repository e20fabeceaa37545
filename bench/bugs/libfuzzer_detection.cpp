#include <cstdlib>

#include <fmt/format.h>

#include "bench/bugs/detection.hpp"
#include "harness/system/clock.hpp"
#include "harness/system/files.hpp"
#include "harness/system/scratch_folder.hpp"
#include "problems/messages.hpp"

namespace gridcheck::planted {
namespace {

/// Of CPU time, so that a busy machine does not change the result.
constexpr int budget_seconds = 30;

}  // namespace

std::string FuzzerColumn::detect(const PlantedSolver& bug, std::uint64_t seed) {
  const ScratchFolder folder;
  const std::string target = shell_word(bug.problem->name + "." + bug.name);
  const auto passes = [&](const std::string& arguments) {
    const std::string line = fmt::format(
        "cd {} && ulimit -c 0 && ulimit -t {} && ASAN_OPTIONS=symbolize=0 exec {} {} >log 2>&1",
        shell_word(folder.path().string()), budget_seconds, shell_word(GRIDCHECK_PLANTED_FUZZER), arguments);
    return std::system(line.c_str()) == 0;
  };
  const Seconds before = childrens_processor_time();
  if (!passes(fmt::format("seed {} corpus", target))) throw InputError(read_file(folder.path() / "log"));
  passes(fmt::format("--target={} -seed={} -report_slow_units=1000 -exact_artifact_path=finding corpus", target, seed));
  const Seconds took = childrens_processor_time() - before;
  const bool unmutated = read_file(folder.path() / "log").find("INITED") == std::string::npos;

  ++bugs_;
  // What does not fail again, such as a slow call on a busy machine, is no find.
  if (!exists(folder.path() / "finding") || passes(fmt::format("replay {} finding", target))) return "missed";
  ++found_;
  found_unmutated_ += unmutated;
  return fmt::format("{:.1f} s{}", took.count(), unmutated ? ", starting corpus" : "");
}

std::string FuzzerColumn::total() const {
  return fmt::format("libFuzzer: {} of {} bugs found within {} s of CPU time each, {} of them by the starting corpus.",
                     found_, bugs_, budget_seconds, found_unmutated_);
}

}  // namespace gridcheck::planted
