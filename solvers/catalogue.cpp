#include "solvers/catalogue.hpp"

#include <map>
#include <vector>

#include "solvers/textbook/textbook.hpp"

namespace gridcheck::solvers {
namespace {

std::vector<NamedSolver> family(Answer (*plain)(const Instance&, Route*), const char* summary) {
  return {{"textbook", summary, [plain](const Instance& in, Route* route) {
             if (route) route->clear();
             return plain(in, route);
           }}};
}

}  // namespace

std::span<const NamedSolver> solvers_for(std::string_view problem) {
  static const std::map<std::string_view, std::vector<NamedSolver>> all{
      {"staircases", family(textbook::staircases, "0-1 BFS with a deque")},
      {"maze", family(textbook::maze, "BFS with a queue")},
      {"obstacles", family(textbook::obstacles, "0-1 BFS with a deque")},
      {"arrows", family(textbook::arrows, "0-1 BFS with a deque")},
      {"hill", family(textbook::hill, "BFS with a queue")},
      {"hill-any", family(textbook::hill_any, "BFS with a queue, backwards from the summit")},
      {"swim", family(textbook::swim, "a heap keyed by the running maximum")},
      {"effort", family(textbook::effort, "a heap keyed by the running maximum")},
  };
  const auto found = all.find(problem);
  if (found == all.end()) return {};
  return found->second;
}

}  // namespace gridcheck::solvers
