#include "cli/option_values.hpp"

#include <charconv>
#include <utility>

#include <fmt/format.h>

#include "problems/messages.hpp"

namespace gridcheck::cli {
namespace {

/// Reads `part`, which is all or a piece of `text`.
template <class Number>
Number read(std::string_view part, std::string_view text, std::string_view expected) {
  Number number{};
  const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), number);
  if (error == std::errc::result_out_of_range) throw InputError(fmt::format("{} is out of range", excerpt(part)));
  if (error != std::errc{} || end != part.data() + part.size()) {
    throw InputError(fmt::format("expected {}, not {}", expected, excerpt(text)));
  }
  return number;
}

template <class Pair>
Pair read_pair(std::string_view text, std::string_view between, std::string_view expected) {
  const std::size_t split = text.find(between);
  const std::string_view second = split == std::string_view::npos ? "" : text.substr(split + between.size());
  return {read<int>(text.substr(0, split), text, expected), read<int>(second, text, expected)};
}

}  // namespace

int read_int(std::string_view text) { return read<int>(text, text, "a whole number"); }

std::int64_t read_count(std::string_view text) { return read<std::int64_t>(text, text, "a whole number"); }

std::uint64_t read_seed(std::string_view text) { return read<std::uint64_t>(text, text, "a whole number from 0"); }

Seconds read_seconds(std::string_view text) { return Seconds{read<double>(text, text, "a number of seconds")}; }

Cell read_cell(std::string_view text) { return read_pair<Cell>(text, ",", "ROW,COLUMN, such as 0,3"); }

Shard read_shard(std::string_view text) { return read_pair<Shard>(text, "/", "I/N, such as 1/4"); }

Range read_range(std::string_view text) { return read_pair<Range>(text, "..", "LO..HI, such as 0..9, or permutation"); }

}  // namespace gridcheck::cli
