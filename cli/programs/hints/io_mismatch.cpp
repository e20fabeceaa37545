#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "cli/programs/answer_reader.hpp"
#include "cli/programs/hints/hints.hpp"
#include "harness/report/report_text.hpp"
#include "harness/system/clock.hpp"
#include "oracles/oracles.hpp"
#include "problems/catalogue.hpp"
#include "problems/legend.hpp"

namespace gridcheck::cli {
namespace {

constexpr Seconds budget{10};
constexpr Seconds first_wait{3};

struct Probe {
  Instance instance;
  Answer expected;

  bool is_square() const { return instance.grid.rows() == instance.grid.cols(); }
};

/// The part of `space` that trips no solver up: small grids with a route, open ends and low values.
InputSpace friendly_part(InputSpace space) {
  const auto narrow = [&](const AllowedShapes& shapes) {
    return shapes.smallest() ? (space.shapes = shapes, true) : false;
  };
  space.open_ends = legend_of(space.problem).has_walls;
  space.solvable |= narrow(space.shapes.from(space.fewest_route_cells()));
  AllowedShapes broad = space.shapes;
  broad.min_side = std::max(broad.min_side, 3);
  narrow(broad);
  narrow(space.shapes.up_to(std::max<std::int64_t>(25, 2 * space.shapes.smallest().value().cells())));
  if (!space.permutation && space.values.size() > 100) {
    const Value low = std::min(space.simplest_value(), space.values.high - 99);
    space.values = {low, low + 99};
  }
  return space;
}

/// Up to six grids, square and oblong in turn, with answers that differ where they can.
std::vector<Probe> probes_in(const InputSpace& space) {
  const Generator generator(friendly_part(space));
  std::vector<Probe> stock;
  for (std::int64_t number = 1; number <= 60; ++number) {
    Instance instance = generator.at(1, number);
    if (space.allows(instance)) stock.push_back({instance, oracles::dijkstra(space.problem, instance)});
  }
  std::vector<Probe> probes;
  std::set<Answer> answers{0};  // A program that has misread its grid says 0 all too easily.
  while (probes.size() < 6 && !stock.empty()) {
    const auto best = std::ranges::max_element(stock, {}, [&](const Probe& probe) {
      return std::pair{probe.is_square() == (probes.size() % 2 == 0), !answers.contains(probe.expected)};
    });
    answers.insert(best->expected);
    probes.push_back(std::move(*best));
    stock.erase(best);
  }
  return probes;
}

/// How one setup fared on the probes.
struct ProbeRun {
  Setup setup;
  std::vector<Probe> probes{};
  std::vector<Outcome> outcomes{};
  Seconds slowest{};

  int right(bool oblong_only = false) const {
    int count = 0;
    for (std::size_t i = 0; i < outcomes.size(); ++i)
      count += !judged(outcomes[i], probes[i].expected).failed() && !(oblong_only && probes[i].is_square());
    return count;
  }

  bool is_perfect() const { return right() == std::ssize(outcomes); }

  bool never_changes() const {
    const auto is_alike = [&](const Outcome& outcome) { return outcome.output == outcomes[0].output; };
    return outcomes.size() > 1 && std::ranges::all_of(outcomes, is_alike);
  }

  /// Takes up the `--answer` that finds the most right answers in what was printed, if it finds more.
  void reread() {
    if (setup.program.source || is_perfect()) return;
    for (const std::string& pattern : answer_patterns(outcomes[0].output, probes[0].expected)) {
      ProbeRun other = *this;
      other.setup.program.answer = pattern;
      const AnswerReader reader(setup.space.problem, pattern, setup.program.unreachable);
      for (Outcome& outcome : other.outcomes) {
        const Outcome read = reader.read(reader.find(outcome.output));
        outcome.verdict = read.verdict;
        outcome.answer = read.answer;
      }
      if (other.right() > right()) *this = std::move(other);
    }
  }
};

template <class Stop>
ProbeRun run_probes(const Setup& setup, const std::vector<Probe>& probes, Seconds wait, const Stop& stop) {
  ProbeRun run{setup};
  const Runner runner = setup.subject().start();
  for (const Probe& probe : probes) {
    if (setup.format.layout == Layout::n && !probe.is_square()) continue;
    const Clock::time_point began = Clock::now();
    run.outcomes.push_back(runner(probe.instance, {wait}));
    run.probes.push_back(probe);
    run.slowest = std::max<Seconds>(run.slowest, Clock::now() - began);
    if (interrupted() || stop(run)) break;
  }
  return run;
}

std::string transcript(const ProbeRun& run) {
  const Setup& setup = run.setup;
  const Outcome& outcome = run.outcomes[0];
  const bool constant = run.never_changes() && !trimmed(outcome.output).empty();
  std::string text = fmt::format("{}\n", constant ? "the program's output never changes, whatever the grid"
                                                  : "the program fails on even the simplest grids");
  text += quote_lines("it was sent", to_text(setup.space.problem, run.probes[0].instance, setup.subject().format));
  text += trimmed(outcome.output).empty() ? "it printed nothing\n" : quote_lines("it printed", outcome.output);
  text += quote_lines("its standard error", outcome.errors);
  return text + fmt::format("the answer is {}", run.probes[0].expected.value_or(-1));
}

std::optional<std::string> other_problem(const ProbeRun& run) {
  for (const Problem& other : problems()) {
    if (&legend_of(other) != &legend_of(run.setup.space.problem)) continue;
    ProbeRun as_other = run;
    for (Probe& probe : as_other.probes) probe.expected = oracles::dijkstra(other, probe.instance);
    if (as_other.is_perfect() && !run.never_changes() && run.outcomes.size() > 3)
      return fmt::format("its answers to simple grids are those of {}: is that its problem?", other.name);
  }
  return std::nullopt;
}

std::string remedy_of(const ProbeRun& best) {
  Setup setup = best.setup;
  if (setup.program.is_long_lived()) setup.format.layout.reset();
  std::vector<std::string> words = format_words(setup.format);
  if (best.right(true) == 0 && !std::ranges::all_of(best.probes, &Probe::is_square)) words.emplace_back("--square");
  std::ranges::move(setup.program.words(), std::back_inserter(words));
  return fmt::format("it gets {} of {} simple grids right when it is run like this: {}", best.right(),
                     best.probes.size(), shell_line(words));
}

std::string guess_from(const ProbeRun& run) {
  const Program& program = run.setup.program;
  const Verdict verdict = run.outcomes[0].verdict;
  if (program.source) return "no option that was tried helps: is it the right function (FILE:NAME), and the problem?";
  if (program.stream) return "with --stream it must read one line of JSON, print one answer and flush, again and again";
  if (program.takes_a_path() && std::ranges::count(program.command, grid_placeholder) == 0)
    return "each {} in the command became a path: write { } for braces of the program's own";
  if (verdict == Verdict::timeout)
    return "no option that was tried helps: if it waits for more input, see --layout; if it runs on after it has "
           "printed its answer, --answer REGEX lets that count";
  if (verdict == Verdict::bad_output && !trimmed(run.outcomes[0].output).empty() && !run.never_changes())
    return "no option that was tried helps: if its answer stands among other text, --answer REGEX picks it out";
  if (run.never_changes() && !program.input_file && !program.takes_a_path()) {
    return "no option that was tried helps: if it reads a file, name that with --input-file or pass {}; if it reads "
           "standard input, see --layout and --symbols";
  }
  return "no option that was tried helps: if it reads grids in another way, see --layout, --symbols and --separator";
}

}  // namespace

IoMismatch find_io_mismatch(const Setup& setup) {
  const Clock::time_point began = Clock::now();
  const std::vector<Probe> probes = probes_in(setup.space);
  const ProbeRun given = run_probes(setup, probes, first_wait, [&](const ProbeRun& so_far) {
    return so_far.outcomes.back().verdict == Verdict::timeout || Clock::now() - began > budget / 3 ||
           (so_far.outcomes.size() == 2 && so_far.is_perfect());
  });
  const int asked = static_cast<int>(given.outcomes.size());
  if (asked == 0 || 2 * given.right() > asked) return {};

  const bool hangs = given.outcomes[0].verdict == Verdict::timeout;
  IoMismatch mismatch{.remedy = other_problem(given), .guess = guess_from(given), .ever_answers = !hangs};
  const bool fails_first = judged(given.outcomes[0], given.probes[0].expected).failed();
  if (fails_first && (given.right() <= 1 || given.never_changes())) mismatch.trouble = transcript(given);
  if (mismatch.remedy) return mismatch;

  const Seconds wait = hangs ? first_wait / 2 : Seconds{0.3} + 3 * given.slowest;
  ProbeRun best = given;
  for (const Setup& other : other_setups(setup, given.outcomes[0], given.never_changes() || hangs)) {
    if (interrupted() || Clock::now() - began > budget) break;
    ProbeRun run =
        run_probes(other, probes, wait, [](ProbeRun so_far) { return so_far.reread(), so_far.right() == 0; });
    if (run.outcomes.empty()) continue;
    run.reread();
    if (run.right() > best.right()) best = std::move(run);
    if (best.is_perfect()) break;
  }
  if (best.right() >= 3 && best.right() > given.right() + 1) {
    // On a slow program the first run is cut short, so the same setup may have won.
    const bool differs = best.setup.format != setup.format || best.setup.program.words() != setup.program.words();
    if (differs) mismatch.remedy = remedy_of(best);
  }
  return mismatch;
}

}  // namespace gridcheck::cli
