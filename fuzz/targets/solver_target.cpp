#include "fuzz/targets/solver_target.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "fuzz/targets/shrinking.hpp"
#include "problems/wording.hpp"
#include "properties/artifacts/artifact.hpp"
#include "properties/artifacts/encoding.hpp"
#include "properties/check/case_store.hpp"
#include "properties/check/conclusion.hpp"
#include "properties/check/panel.hpp"
#include "properties/check/report.hpp"
#include "properties/check/run_check.hpp"

namespace gridcheck::fuzz {
namespace {

namespace fs = std::filesystem;

Space encodable_space(const Contest& contest) {
  Space space = space_of(contest.problem, contest.constraints);
  space.shapes = space.shapes.up_to(most_encoded_cells);
  if (space.shapes.smallest()) return space;
  throw InputError("a fuzzer's grids have at most " + counted(most_encoded_cells, "cell"));
}

/// A contest, made ready.
struct Arena : Contest {
  explicit Arena(Contest contest) : Contest(std::move(contest)), generator(encodable_space(*this)) {
    for (const Subject& subject : subjects) runners.push_back(subject.start());
  }

  Instance instance_of(std::string_view input) const { return fitted(generator.space(), decode(problem, input)); }

  Generator generator;
  std::vector<Runner> runners;
};

Exhibit exhibit_of(const Report& report, const fs::path& source) {
  std::string text;
  for (const std::string& note : report.notes) text += fmt::format("note: {}\n", note);
  const fs::path& saved = report.counterexample.value().file;
  return {text + describe(report), saved.empty() ? source : saved};
}

class SolverTarget final : public Target {
 public:
  SolverTarget(std::string name, std::vector<Contest> contests, bool own_solvers)
      : Target(std::move(name)), own_solvers_(own_solvers) {
    for (Contest& contest : contests) arenas_.emplace_back(std::move(contest));
  }

  std::vector<std::string> seeds() const override {
    constexpr std::int64_t cases = 60;  // The generator's first, which grow to a few thousand cells.
    std::vector<std::string> inputs;
    for (const Arena& arena : arenas_) {
      for (std::int64_t number = 1; number <= cases; ++number) {
        inputs.push_back(encode(arena.problem, arena.generator.at(1, number), own_solvers_));
      }
    }
    return inputs;
  }

  std::size_t longest_input() const override {
    std::int64_t cells = 0;
    for (const Arena& arena : arenas_)
      cells = std::max(cells, arena.generator.space().shapes.largest().value().cells());
    return longest_encoding(cells);
  }

  std::string mutated(std::string_view input, std::size_t room, Random& random,
                      ByteMutator mutate_bytes) const override {
    // Now and then a grid changes its problem, so that none dies out of a corpus.
    const Arena& arena = random.percent(2) ? arenas_[random.below(arenas_.size())] : arena_for(input);
    const Instance instance = arena.instance_of(input);
    for (int attempt = 0; attempt < 8; ++attempt) {
      const Instance mutant = fuzz::mutated(arena.generator, instance, random, mutate_bytes);
      if (std::string bytes = encode(arena.problem, mutant, own_solvers_); bytes.size() <= room) return bytes;
    }
    return std::string(input.substr(0, room));
  }

  std::optional<std::string> fault(std::string_view input) override {
    const Arena& arena = arena_for(input);
    const Instance instance = arena.instance_of(input);
    if (!arena.generator.space().allows(instance)) return std::nullopt;
    const Answer expected = expected_answer(arena.problem, instance);
    for (std::size_t i = 0; i < arena.runners.size(); ++i) {
      const Outcome outcome = judged(arena.runners[i](instance, {}), expected);
      if (!outcome.failed()) continue;
      return fmt::format("{}: expected {} on a {} grid, but {} {}", arena.problem.name, to_string(expected),
                         to_string(instance.grid.shape()), arena.subjects[i].name,
                         outcome.cause.empty() ? "gave " + to_string(outcome.answer) : outcome.cause);
    }
    return std::nullopt;
  }

  std::optional<Exhibit> replay(const fs::path& file, const Options& options) const override {
    const Report report = tried(load(file), file, options);
    return report.counterexample ? std::optional{exhibit_of(report, file)} : std::nullopt;
  }

  std::optional<Exhibit> shrink(const fs::path& file, const Options& options) const override {
    const CaseFile saved = load(file);
    const Arena& arena = arena_named(saved.problem);
    const Report first = tried(saved, file, options);
    if (!first.counterexample) return std::nullopt;
    const Counterexample& found = *first.counterexample;
    const Failure failure{.instance = found.instance,
                          .outcome = {first.verdict, found.actual, found.cause, found.output, found.errors},
                          .origin = file.string(),
                          .earlier = found.earlier,
                          .from_fresh_solver = true};
    const Subject& subject = *std::ranges::find(arena.subjects, first.solver, &Subject::name);
    Report report = conclude(arena.generator, for_shrinking(subject, first.verdict), failure, options).value_or(first);
    if (Counterexample& shrunk = *report.counterexample; report.verdict == Verdict::crash) {
      shrunk.errors = last_words(arena.problem, subject, shrunk.instance, shrunk.earlier);
    }
    return exhibit_of(report, file);
  }

 private:
  const Arena& arena_named(std::string_view name) const {
    const auto found = std::ranges::find_if(arenas_, [&](const Arena& arena) { return arena.problem.name == name; });
    return found == arenas_.end() ? arenas_.front() : *found;
  }

  const Arena& arena_for(std::string_view input) const {
    return arena_named(label_of(input).value_or(Label{}).problem);
  }

  /// A case file, or any other bytes as the engine would have had them decoded.
  CaseFile load(const fs::path& file) const {
    const std::string input = read_bytes(file);
    if (!label_of(input) && (file.extension() == ".json" || input.starts_with('{'))) {
      CaseFile saved = load_case(file);
      if (arena_named(saved.problem).problem.name == saved.problem) return saved;
      throw InputError(fmt::format("{}: this is a case of {}, which the target {} does not solve",
                                   printable(file.string()), excerpt(saved.problem), name()));
    }
    require_known_encoding(input, file);
    const Arena& arena = arena_for(input);
    const Instance instance = arena.instance_of(input);
    // In the engine the solver had seen other grids. The same one twice shows most of what that can do.
    return {.problem = arena.problem.name, .instance = instance, .earlier = instance};
  }

  Report tried(CaseFile saved, const fs::path& file, const Options& options) const {
    const Arena& arena = arena_named(saved.problem);
    require_valid(arena.problem, saved, file);
    if (const auto option = arena.generator.space().objection(saved.instance)) {
      throw InputError(fmt::format("{}: the grid does not keep to {}, which the solver may assume",
                                   printable(file.string()), *option));
    }
    const auto run = [&] {
      return run_replay(arena.problem, arena.subjects, saved, file, options.timeout.value_or(default_timeout));
    };
    const std::optional<Instance> earlier = std::exchange(saved.earlier, std::nullopt);
    if (Report alone = run(); alone.counterexample || !earlier) return alone;
    saved.earlier = earlier;
    return run();
  }

  std::vector<Arena> arenas_;
  bool own_solvers_;
};

}  // namespace

std::unique_ptr<Target> solver_target(std::string name, std::vector<Contest> contests, bool own_solvers) {
  return std::make_unique<SolverTarget>(std::move(name), std::move(contests), own_solvers);
}

}  // namespace gridcheck::fuzz
