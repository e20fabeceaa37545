// Finding the answer in what a program printed.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "harness/run/outcome.hpp"

namespace re2 {
class RE2;
}

namespace gridcheck::cli {

/// `text` without colour codes, other terminal escapes, or carriage returns at the ends of lines.
std::string plain_text(std::string_view text);

std::string_view trimmed(std::string_view text);

class AnswerReader {
 public:
  /// Takes the values of `--answer`, `--unreachable` and `--xy`. Throws an InputError if either is of no use.
  AnswerReader(const Problem& problem, const std::optional<std::string>& pattern,
               std::optional<std::string> unreachable, bool xy = false);

  bool has_pattern() const { return pattern_ != nullptr; }

  /// The part of `output` that stands for the answer: the first group of the last match, or all of it, trimmed.
  /// The matches are added to `matches`.
  std::optional<std::string> find(std::string_view output, int* matches = nullptr) const;

  /// What the result of `find` means on `instance`: a cost, a route, both, or bad output.
  Outcome read(const std::optional<std::string>& found, const Instance& instance) const;

 private:
  bool read_cost(std::string_view text, Outcome& outcome) const;
  bool means_no_route(std::string_view text) const;

  std::shared_ptr<const re2::RE2> pattern_;
  std::optional<std::string> unreachable_;
  bool can_lack_route_;
  bool has_fractions_;
  bool has_many_starts_;
  bool xy_;
};

}  // namespace gridcheck::cli
