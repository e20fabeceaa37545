// Builds a list of specimens, each method once for every problem that it is used on.
#pragma once

#include <initializer_list>
#include <type_traits>
#include <vector>

#include "properties/planted/catalogue.hpp"
#include "properties/planted/terrain.hpp"

namespace gridcheck::planted {

struct Use {
  const char* problem;
  std::int64_t fewest_cells = 0;
  Host host = Host::in_process;
};

struct Shelf {
  std::vector<Specimen> specimens;

  /// `method` takes a Terrain, an Instance, or a Problem and an Instance, and then `settings`.
  template <class Method, class... Settings>
  void add(const char* name, const char* summary, std::initializer_list<Use> uses, Method method,
           Settings... settings) {
    for (const Use& use : uses) {
      auto solve = [&rules = problem(use.problem), method, settings...](const Instance& instance) mutable -> Answer {
        if constexpr (std::is_invocable_v<Method, const Terrain&, Settings...>) {
          return method(Terrain(rules, instance), settings...);
        } else if constexpr (std::is_invocable_v<Method, const Instance&, Settings...>) {
          return method(instance, settings...);
        } else {
          return method(rules, instance, settings...);
        }
      };
      specimens.push_back({use.problem, name, summary, std::move(solve), use.fewest_cells, use.host});
    }
  }
};

}  // namespace gridcheck::planted
