#include "cli/programs/advice/first_contact.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "cli/programs/advice/guesses.hpp"
#include "cli/programs/answers.hpp"
#include "oracles/oracles.hpp"
#include "problems/catalogue.hpp"
#include "properties/check/report.hpp"

namespace gridcheck::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Seconds budget{10};
constexpr Seconds first_wait{3};

struct Probe {
  Instance instance;
  Answer expected;

  bool is_square() const { return instance.grid.rows() == instance.grid.cols(); }
};

/// The part of `space` that trips no solver up: small grids with a route, open ends and low values.
Space friendly_part(Space space) {
  const auto narrow = [&](const Shapes& shapes) { return shapes.smallest() ? (space.shapes = shapes, true) : false; };
  space.open_ends = space.problem.notation == Notation::walls;
  space.solvable |= narrow(space.shapes.from(space.fewest_route_cells()));
  Shapes broad = space.shapes;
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
std::vector<Probe> probes_in(const Space& space) {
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
struct Audition {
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
      Audition other = *this;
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
Audition audition(const Setup& setup, const std::vector<Probe>& probes, Seconds wait, const Stop& stop) {
  Audition heard{setup};
  const Runner runner = setup.subject().start();
  for (const Probe& probe : probes) {
    if (setup.format.layout == Layout::n && !probe.is_square()) continue;
    const Clock::time_point began = Clock::now();
    heard.outcomes.push_back(runner(probe.instance, {wait}));
    heard.probes.push_back(probe);
    heard.slowest = std::max<Seconds>(heard.slowest, Clock::now() - began);
    if (interrupted() || stop(heard)) break;
  }
  return heard;
}

std::string transcript(const Audition& heard) {
  const Setup& setup = heard.setup;
  const Outcome& outcome = heard.outcomes[0];
  const bool constant = heard.never_changes() && !trimmed(outcome.output).empty();
  std::string text = fmt::format("{}\n", constant ? "the program's output never changes, whatever the grid"
                                                  : "the program fails on even the simplest grids");
  text += quote_lines("it was sent", to_text(setup.space.problem, heard.probes[0].instance, setup.subject().format));
  text += trimmed(outcome.output).empty() ? "it printed nothing\n" : quote_lines("it printed", outcome.output);
  text += quote_lines("its standard error", outcome.errors);
  return text + fmt::format("the answer is {}", heard.probes[0].expected.value_or(-1));
}

std::optional<std::string> other_problem(const Audition& heard) {
  for (const Problem& other : problems()) {
    if (other.notation != heard.setup.space.problem.notation) continue;
    Audition as_other = heard;
    for (Probe& probe : as_other.probes) probe.expected = oracles::dijkstra(other, probe.instance);
    if (as_other.is_perfect() && !heard.never_changes() && heard.outcomes.size() > 3)
      return fmt::format("its answers to simple grids are those of {}: is that its problem?", other.name);
  }
  return std::nullopt;
}

std::string remedy_of(const Audition& best) {
  Setup setup = best.setup;
  if (setup.program.is_long_lived()) setup.format.layout.reset();
  std::vector<std::string> words = format_words(setup.format);
  if (best.right(true) == 0 && !std::ranges::all_of(best.probes, &Probe::is_square)) words.emplace_back("--square");
  std::ranges::move(setup.program.words(), std::back_inserter(words));
  return fmt::format("it gets {} of {} simple grids right when it is run like this: {}", best.right(),
                     best.probes.size(), shell_line(words));
}

std::string guess_from(const Audition& heard) {
  const Program& program = heard.setup.program;
  const Verdict verdict = heard.outcomes[0].verdict;
  if (program.source) return "no option that was tried helps: is it the right function (FILE:NAME), and the problem?";
  if (program.stream) return "with --stream it must read one line of JSON, print one answer and flush, again and again";
  if (program.takes_a_path() && std::ranges::count(program.command, grid_placeholder) == 0)
    return "each {} in the command became a path: write { } for braces of the program's own";
  if (verdict == Verdict::timeout)
    return "no option that was tried helps: if it waits for more input, see --layout; if it runs on after it has "
           "printed its answer, --answer REGEX lets that count";
  if (verdict == Verdict::bad_output && !trimmed(heard.outcomes[0].output).empty() && !heard.never_changes())
    return "no option that was tried helps: if its answer stands among other text, --answer REGEX picks it out";
  if (heard.never_changes() && !program.input_file && !program.takes_a_path()) {
    return "no option that was tried helps: if it reads a file, name that with --input-file or pass {}; if it reads "
           "standard input, see --layout and --symbols";
  }
  return "no option that was tried helps: if it reads grids in another way, see --layout, --symbols and --separator";
}

}  // namespace

FirstContact first_contact(const Setup& setup) {
  const Clock::time_point began = Clock::now();
  const std::vector<Probe> probes = probes_in(setup.space);
  const Audition given = audition(setup, probes, first_wait, [&](const Audition& so_far) {
    return so_far.outcomes.back().verdict == Verdict::timeout || Clock::now() - began > budget / 3 ||
           (so_far.outcomes.size() == 2 && so_far.is_perfect());
  });
  const int asked = static_cast<int>(given.outcomes.size());
  if (asked == 0 || 2 * given.right() > asked) return {};

  const bool hangs = given.outcomes[0].verdict == Verdict::timeout;
  FirstContact contact{.remedy = other_problem(given), .guess = guess_from(given), .ever_answers = !hangs};
  const bool fails_first = judged(given.outcomes[0], given.probes[0].expected).failed();
  if (fails_first && (given.right() <= 1 || given.never_changes())) contact.trouble = transcript(given);
  if (contact.remedy) return contact;

  const Seconds wait = hangs ? first_wait / 2 : Seconds{0.3} + 3 * given.slowest;
  Audition best = given;
  for (const Setup& other : other_setups(setup, given.outcomes[0], given.never_changes() || hangs)) {
    if (interrupted() || Clock::now() - began > budget) break;
    Audition heard =
        audition(other, probes, wait, [](Audition so_far) { return so_far.reread(), so_far.right() == 0; });
    if (heard.outcomes.empty()) continue;
    heard.reread();
    if (heard.right() > best.right()) best = std::move(heard);
    if (best.is_perfect()) break;
  }
  if (best.right() >= 3 && best.right() > given.right() + 1) {
    // On a slow program the first audition is cut short, so the same setup may have won.
    const bool differs = best.setup.format != setup.format || best.setup.program.words() != setup.program.words();
    if (differs) contact.remedy = remedy_of(best);
  }
  return contact;
}

}  // namespace gridcheck::cli
