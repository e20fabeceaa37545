// Turning a failure into a report with a counterexample, and a case file.
#pragma once

#include "harness/run/confirm_and_shrink.hpp"

namespace gridcheck {

/// A report of `failure` as it stands.
Report report_of(const Problem& problem, const Subject& subject, const Failure& failure);

/// A report of what `failure` was shrunk to, which is saved in `folder`.
Report report_and_save(const Problem& problem, const Subject& subject, const Failure& failure,
                       const ShrunkFailure& finding, const std::filesystem::path& folder);

/// Confirms and shrinks `failure`, saves what comes of it in the `save_dir` of `options`, and reports it.
/// Gives nothing if the solver is only slow, or has only paused. The generator's space must allow the instance.
std::optional<Report> shrink_and_report(const Generator& generator, const Subject& subject, const Failure& failure,
                                        const Options& options, const ShrinkProgress& progress = {});

/// Saves the counterexample of `report` in `folder`, unless that is empty. A folder that cannot be written to costs
/// the file and adds a note.
void save(Report& report, const Problem& problem, const Subject& subject, const std::filesystem::path& folder);

}  // namespace gridcheck
