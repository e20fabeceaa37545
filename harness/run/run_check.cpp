#include "harness/run/run_check.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include <fmt/format.h>

#include "harness/generate/enumeration.hpp"
#include "harness/report/case_store.hpp"
#include "harness/run/check_loop.hpp"
#include "harness/run/shrink_and_report.hpp"
#include "harness/run/single_calls.hpp"
#include "harness/system/files.hpp"
#include "problems/messages.hpp"

namespace gridcheck {
namespace {

constexpr int job_limit = 1024;

struct SavedFailure {
  const Subject& subject;
  Failure failure;
};

std::optional<SavedFailure> try_saved(const Problem& problem, std::span<const Subject> subjects, const CaseFile& saved,
                                      const fs::path& file, Seconds timeout) {
  for (const Subject& subject : subjects) {
    const std::optional<Instance> earlier = subject.remembers ? saved.earlier : std::nullopt;
    SingleCalls solver_calls(problem, subject, timeout);
    Outcome outcome = solver_calls.afresh(saved.instance, earlier);
    if (interrupted()) break;
    if (!outcome.failed()) continue;
    const bool fails_alone = earlier && solver_calls.afresh(saved.instance).verdict == outcome.verdict;
    return SavedFailure{
        subject, {saved.instance, std::move(outcome), file.string(), fails_alone ? std::nullopt : earlier, true}};
  }
  return std::nullopt;
}

/// The cases in `folder` that `space` allows, smallest first. A file that cannot be read is left alone, with a note.
std::vector<std::pair<CaseFile, fs::path>> saved_cases(const InputSpace& space, const fs::path& folder,
                                                       Report& report) {
  std::vector<std::pair<CaseFile, fs::path>> cases;
  const auto noting_errors = [&](const auto& action) {
    try {
      action();
    } catch (const InputError& error) {
      report.notes.push_back(fmt::format("skipped {}", error.what()));
    }
  };
  std::vector<fs::path> files;
  if (std::error_code error; fs::is_directory(folder, error)) noting_errors([&] { files = case_files_at(folder); });
  for (const fs::path& file : files) {
    noting_errors([&] {
      CaseFile saved = load_case(file);
      if (saved.problem != space.problem.name) return;
      require_valid(space.problem, saved, file);
      if (space.allows(saved.instance) && (!saved.earlier || space.allows(*saved.earlier)))
        cases.emplace_back(std::move(saved), file);
    });
  }
  std::ranges::stable_sort(cases, {}, [](const auto& saved) { return saved.first.instance.grid.cells(); });
  return cases;
}

SearchPlan plan_of(const Generator& generator, const Options& options, std::uint64_t seed) {
  SearchPlan plan{
      .case_at = [&generator, seed](std::int64_t number,
                                    std::int64_t most) { return generator.at(seed, number, most); },
      .last_case = options.cases.value_or(std::numeric_limits<std::int64_t>::max()),
      .shard = options.shard,
      .time = options.cases || options.exhaustive ? options.seconds : options.seconds.value_or(default_search_time),
      .jobs = options.jobs,
      .timeout = options.timeout.value_or(default_timeout),
      .limits_sizes = !options.timeout && !options.exhaustive};
  if (options.exhaustive) {
    const Enumeration grids = every_grid(generator.space(), *options.exhaustive);
    plan.case_at = [grids](std::int64_t number, std::int64_t) { return grids.at(number - 1); };
    plan.last_case = grids.size();
  }
  return plan;
}

Failure failure_of(FailedCase failed, const SearchPlan& plan, const Options& options, std::uint64_t seed) {
  const auto history = [&plan, number = failed.number] {
    constexpr std::int64_t depth = 32;
    std::vector<Instance> before;
    for (std::int64_t back = 1; back <= depth && number - back * plan.shard.count >= 1; ++back) {
      if (auto instance = plan.case_at(number - back * plan.shard.count, plan.most_cells))
        before.push_back(std::move(*instance));
    }
    return before;
  };
  const std::int64_t clean_below = options.exhaustive && options.shard.count == 1 ? failed.instance.grid.cells() : 0;
  return {.instance = std::move(failed.instance),
          .outcome = std::move(failed.outcome),
          .origin = fmt::format("case {} ({})", failed.number,
                                options.exhaustive ? "exhaustive" : fmt::format("seed {}", seed)),
          .history = history,
          .timing = failed.timing,
          .clean_below = clean_below};
}

std::string slow_note(const Failure& failure) {
  return fmt::format(
      "the solver {} on a {} grid, but no small grid hangs it, so it is taken to be slow, not wrong "
      "(--timeout makes this a failure)",
      failure.outcome.cause, to_string(failure.instance.grid.shape()));
}

}  // namespace

std::uint64_t random_seed() { return std::random_device{}() % 1'000'000'000; }

void require_valid(const Options& options) {
  const auto require = [](bool holds, const std::string& message) {
    if (!holds) throw InputError(message);
  };
  const auto positive = [](const std::optional<Seconds>& time) {
    return !time || (time->count() > 0 && std::isfinite(time->count()));
  };
  const Shard& shard = options.shard;
  require(options.cases.value_or(1) >= 1, "--cases must be at least 1, or no case would be tried");
  require(positive(options.seconds), "--seconds must be above 0, or no case would be tried");
  require(positive(options.timeout), "--timeout must be above 0");
  require(positive(options.shrink_seconds), "--shrink-seconds must be above 0");
  require(options.jobs >= 1 && options.jobs <= job_limit, fmt::format("--jobs must be from 1 to {}", job_limit));
  require(shard.index >= 1 && shard.index <= shard.count, "--shard I/N needs I from 1 to N");
  require(shard.count == 1 || options.seed || options.exhaustive,
          "--shard needs --seed, or the shares would not be disjoint");
  require(!options.exhaustive || (!options.cases && !options.seconds),
          "--exhaustive tries every grid, so it takes neither --cases nor --seconds");
}

Report run_check(const Problem& problem, std::span<const Subject> subjects, const Options& options,
                 const Progress& progress) {
  require_valid(options);
  const Generator generator(space_of(problem, options.constraints));
  Report report{.problem = problem.name,
                .solver = subjects.size() == 1 ? subjects.front().name : counted(std::ssize(subjects), "solver"),
                .seed = options.seed ? *options.seed : random_seed()};
  SearchPlan plan = plan_of(generator, options, report.seed);
  plan.progress = progress.searching;
  const auto concludes = [&](const Subject& subject, const Failure& failure, std::int64_t cases) {
    std::optional<Report> found = shrink_and_report(generator, subject, failure, options, progress.shrinking);
    if (!found) {
      if (!interrupted()) report.notes.push_back(slow_note(failure));
      return false;
    }
    found->cases = cases;
    merge(report, std::move(*found));
    return true;
  };

  std::int64_t tried = 0;
  for (const auto& [saved, file] : saved_cases(generator.space(), options.save_dir, report)) {
    const std::optional<SavedFailure> failed = try_saved(problem, subjects, saved, file, plan.timeout);
    ++tried;
    if (failed && concludes(failed->subject, failed->failure, tried)) return report;
  }
  if (tried > 0 && !interrupted()) report.notes.push_back(fmt::format("{} passed first", counted(tried, "saved case")));

  for (;;) {
    SearchResult searched = search(problem, subjects, plan);
    if (searched.failure) {
      const Subject& subject = subjects[searched.failure->subject];
      const Failure failure = failure_of(std::move(*searched.failure), plan, options, report.seed);
      if (concludes(subject, failure, searched.cases)) return report;
      // Only slow: start again with smaller grids, if there are any.
      const std::int64_t cells = failure.instance.grid.cells();
      plan.most_cells = cells / 4;
      if (!interrupted() && !options.exhaustive && generator.space().shapes.up_to(cells - 1).smallest()) continue;
      if (!interrupted()) throw InputError("the solver is too slow for the smallest grids allowed: raise --timeout");
    }
    report.cases = searched.cases;
    report.coverage = searched.coverage;
    report.interrupted = interrupted();
    if (report.cases == 0 && !report.interrupted)
      throw InputError("no case was tried: the shard or the constraints leave none");
    if (searched.most_cells < generator.space().shapes.largest().value().cells()) {
      report.notes.push_back(fmt::format("the solver's speed kept grids to about {}",
                                         counted(std::max<std::int64_t>(searched.most_cells, 1), "cell")));
    }
    return report;
  }
}

Report run_replay(const Problem& problem, std::span<const Subject> subjects, const CaseFile& saved,
                  const fs::path& file, Seconds timeout) {
  require_valid(problem, saved, file);
  const std::optional<SavedFailure> failed = try_saved(problem, subjects, saved, file, timeout);
  if (!failed)
    return {.problem = problem.name, .solver = subjects.front().name, .cases = 1, .interrupted = interrupted()};
  Report report = report_of(problem, failed->subject, failed->failure);
  report.counterexample->file = file;
  return report;
}

void merge(Report& sum, Report later) {
  later.cases += sum.cases;
  later.interrupted |= sum.interrupted;
  later.notes.insert(later.notes.begin(), sum.notes.begin(), sum.notes.end());
  if (!sum.counterexample && (later.counterexample || sum.problem.empty())) {
    later.seed = sum.problem.empty() ? later.seed : sum.seed;
    sum = std::move(later);
  } else {
    sum.cases = later.cases;
    sum.interrupted = later.interrupted;
    sum.notes = std::move(later.notes);
  }
}

}  // namespace gridcheck
