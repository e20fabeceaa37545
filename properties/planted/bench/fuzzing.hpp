// How libFuzzer fares against the bugs. It runs in a program of its own, which is built with the sanitizers.
#pragma once

#include "properties/planted/catalogue.hpp"

namespace gridcheck::planted {

class FuzzerColumn {
 public:
  /// Fuzzes `bug` from the starting corpus until it fails or the time is up, and gives its entry.
  std::string hunt(const Specimen& bug, std::uint64_t seed);

  std::string total() const;

 private:
  int bugs_ = 0;
  int found_ = 0;
  int found_unmutated_ = 0;
};

}  // namespace gridcheck::planted
