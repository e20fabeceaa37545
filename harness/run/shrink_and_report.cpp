#include "harness/run/shrink_and_report.hpp"

#include <fmt/format.h>

#include "harness/report/case_store.hpp"
#include "harness/system/clock.hpp"
#include "oracles/consensus.hpp"
#include "oracles/oracles.hpp"
#include "problems/legend.hpp"

namespace gridcheck {

Report report_of(const Problem& problem, const Subject& subject, const Failure& failure) {
  const Outcome& outcome = failure.outcome;
  Counterexample found{.instance = failure.instance,
                       .expected = expected_answer(problem, failure.instance),
                       .actual = outcome.answer,
                       .input = to_text(problem, failure.instance, subject.format),
                       .oracles = oracles_asked(problem, failure.instance.grid.shape()),
                       .cause = outcome.cause,
                       .output = outcome.output,
                       .errors = outcome.errors,
                       .earlier = failure.earlier,
                       .earlier_input = failure.earlier ? to_text(problem, *failure.earlier, subject.format) : "",
                       .first_found = failure.instance,
                       .origin = failure.origin};
  oracles::dijkstra(problem, failure.instance, &found.route);
  return {.verdict = outcome.verdict,
          .problem = problem.name,
          .solver = subject.name,
          .cases = 1,
          .counterexample = std::move(found)};
}

std::optional<Report> shrink_and_report(const Generator& generator, const Subject& subject, const Failure& failure,
                                        const Options& options, const ShrinkProgress& progress) {
  const auto began = Clock::now();
  const std::optional<ShrunkFailure> finding = confirm_and_shrink(generator, subject, failure, options, progress);
  if (!finding) return std::nullopt;
  const Problem& problem = generator.space().problem;
  Report report = report_of(problem, subject, finding->shrunk);
  Counterexample& found = *report.counterexample;
  found.first_found = failure.instance;
  found.minimal = finding->minimal;
  found.flaky = finding->flaky;
  found.shrink_calls = finding->calls;
  found.shrink_time = Clock::now() - began;
  report.interrupted = interrupted();
  if (report.interrupted) {
    report.notes.emplace_back("shrinking was interrupted: this is the smallest grid found so far");
  } else if (finding->out_of_time && !found.minimal && !found.flaky) {
    report.notes.emplace_back("shrinking stopped at its time limit: --shrink-seconds gives it longer");
  }
  save(report, problem, subject, options.save_dir);
  return report;
}

void save(Report& report, const Problem& problem, const Subject& subject, const std::filesystem::path& folder) {
  if (folder.empty()) return;
  Counterexample& found = report.counterexample.value();
  Format format = subject.format;
  if (!format.layout) format.layout = legend_of(problem).layout;
  try {
    found.file = save_case({.problem = problem.name,
                            .verdict = report.verdict,
                            .solver = subject.name,
                            .built_in = subject.built_in,
                            .format = format,
                            .origin = found.origin,
                            .instance = found.instance,
                            .earlier = found.earlier,
                            .first_found = found.first_found},
                           folder);
  } catch (const InputError& error) {
    report.notes.push_back(fmt::format("the counterexample could not be saved: {}", error.what()));
  }
}

}  // namespace gridcheck
