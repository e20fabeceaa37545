#include "cli/programs/last_match.hpp"

#include <fmt/format.h>

#include "harness/run/verdict.hpp"
#include "oracles/oracles.hpp"
#include "problems/messages.hpp"

namespace gridcheck::cli {
namespace {

/// The last match so far. It outlasts the text that held it, which a flood of output pushes out.
class MatchSoFar {
 public:
  MatchSoFar(const AnswerReader& reader, const Process& process) : reader_(reader), process_(process) {}

  /// Searches the whole lines of the output, but not so often that a flood would take all our time.
  void glance() {
    const std::string_view output = process_.output;
    const Clock::time_point now = Clock::now();
    if (output.size() == searched_ || (now < next_glance_ && output.size() < searched_ + kept_bytes / 2)) return;
    search(output.substr(0, output.rfind('\n') + 1));
    searched_ = output.size();
    next_glance_ = now + std::min<Clock::duration>(10 * (Clock::now() - now), std::chrono::milliseconds(200));
  }

  void search(std::string_view output) {
    int matches = 0;
    std::optional<std::string> found = reader_.find(output, &matches);
    if (!found) return;
    if (found != text || matches > count) came_at = process_.took();
    text = std::move(found);
    count = matches;
  }

  bool has_stood_for(Seconds time) const { return text && process_.took() - came_at > time; }

  std::optional<std::string> text;
  int count = 0;
  Seconds came_at{};

 private:
  const AnswerReader& reader_;
  const Process& process_;
  std::size_t searched_ = 0;
  Clock::time_point next_glance_;
};

}  // namespace

Outcome LastMatch::await(Process& process, const Deadline& deadline, const Instance& instance) {
  MatchSoFar match(reader_, process);
  std::optional<Answer> expected;
  const auto is_right = [&] {
    if (!expected) expected.emplace(oracles::dijkstra(problem_, instance));
    return !judged(reader_.read(match.text, instance), problem_, instance, *expected).failed();
  };
  const Habits known = habits();
  const auto has_all_matches = [&] { return !known.matches_vary && match.count == known.usual_matches; };
  const std::optional<Outcome> mishap = process.run(deadline, [&] {
    match.glance();
    if (!has_all_matches()) return false;
    return deadline.provisional ? match.has_stood_for(Seconds{0.02})
                                : known.endless_runs >= 2 && match.has_stood_for(Seconds{1}) && is_right();
  });
  match.search(process.output);
  // A program that prints the answer to its example first, or better and better ones, has not answered yet.
  const bool unfinished = match.text && mishap && known.usual_matches > 0 && !has_all_matches() && !is_right();
  if (!match.text || unfinished) {
    Outcome outcome = mishap.value_or(reader_.read(std::nullopt, instance));
    outcome.took = process.took();
    return outcome;
  }

  const std::scoped_lock lock(mutex_);
  const bool ended_well = process.has_ended() && !mishap;
  const bool endless = !process.has_ended() && mishap && match.has_stood_for(deadline.allowed / 2);
  if (habits_.usual_matches == 0 && (ended_well || endless)) habits_.usual_matches = match.count;
  if (habits_.usual_matches > 0 && (ended_well || match.count > habits_.usual_matches))
    habits_.matches_vary |= match.count != habits_.usual_matches;
  habits_.endless_runs += endless && !deadline.provisional ? 1 : 0;
  habits_.hurried_runs += !process.has_ended() && !mishap && !deadline.provisional ? 1 : 0;
  if (process.has_ended() && mishap && habits_.crashes++ == 0) habits_.crash_cause = mishap->cause;
  Outcome outcome = reader_.read(match.text, instance);
  outcome.took = match.came_at;
  return outcome;
}

std::vector<std::string> LastMatch::notes() const {
  const Habits known = habits();
  std::vector<std::string> notes;
  if (known.crashes > 0) {
    notes.push_back(fmt::format("on {} the program crashed after its answer, which still counts: it {}",
                                counted(known.crashes, "grid"), known.crash_cause));
  }
  if (known.hurried_runs > 0) {
    notes.push_back(
        fmt::format("the program runs on after its answer, so on {} it was stopped a second later: a later match would "
                    "not have been seen",
                    counted(known.hurried_runs, "grid")));
  }
  return notes;
}

LastMatch::Habits LastMatch::habits() const {
  const std::scoped_lock lock(mutex_);
  return habits_;
}

}  // namespace gridcheck::cli
