#include "cli/programs/last_match.hpp"

#include "harness/run/confirm_and_shrink.hpp"
#include "harness/system/clock.hpp"
#include "oracles/oracles.hpp"

namespace gridcheck::cli {
namespace {

/// The last match so far. It outlasts the text that held it, which a flood of output pushes out.
class LastMatch {
 public:
  explicit LastMatch(const AnswerReader& reader) : reader_(reader) {}

  /// Searches the whole lines of `output`, but not so often that a flood would take all our time.
  void glance(std::string_view output) {
    const Clock::time_point now = Clock::now();
    if (output.size() == searched_ || (now < next_glance_ && output.size() < searched_ + kept_bytes / 2)) return;
    search(output.substr(0, output.rfind('\n') + 1));
    searched_ = output.size();
    next_glance_ = now + 10 * (Clock::now() - now);
  }

  void search(std::string_view output) {
    int matches = 0;
    std::optional<std::string> found = reader_.find(output, &matches);
    if (!found) return;
    if (found != text) since_ = Clock::now();
    text = std::move(found);
    count = matches;
  }

  bool has_stood_for(Seconds time) const { return text && Clock::now() - since_ > time; }

  std::optional<std::string> text;
  int count = 0;

 private:
  const AnswerReader& reader_;
  std::size_t searched_ = 0;
  Clock::time_point next_glance_;
  Clock::time_point since_;
};

}  // namespace

Outcome await_last_match(Process& process, const Deadline& deadline, const AnswerReader& reader, MatchHistory& history,
                         const Problem& problem, const Instance& instance) {
  LastMatch match(reader);
  std::optional<Answer> expected;
  const auto is_right = [&] {
    if (!expected) expected.emplace(oracles::dijkstra(problem, instance));
    return !judged(reader.read(match.text), *expected).failed();
  };
  const auto has_settled = [&] { return match.has_stood_for(Seconds{history.lingers ? 0.01 : 1}); };
  const auto more_is_due = [&] { return match.count < history.fewest_matches; };

  const std::optional<Outcome> mishap = process.run(deadline, [&] {
    match.glance(process.output);
    return has_settled() && (is_right() || (history.stands_by && !more_is_due()));
  });
  match.search(process.output);
  if (!match.text) return mishap.value_or(reader.read(std::nullopt));

  if (process.has_ended() && !mishap && (history.fewest_matches == 0 || more_is_due()))
    history.fewest_matches = match.count;
  // A script that prints the answer to its example first has not answered us yet.
  if (mishap && mishap->verdict == Verdict::timeout && more_is_due() && !is_right()) return *mishap;
  if (has_settled() && !deadline.abandoned()) {
    history.lingers = true;
    if (instance.grid.cells() <= small_grid_cells && !is_right()) history.stands_by = true;
  }
  return reader.read(match.text);
}

}  // namespace gridcheck::cli
