#include "harness/report/fuzz_encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "problems/rules.hpp"

namespace gridcheck {
namespace {

constexpr std::string_view magic = "\x89GC";  // No text begins like this.
constexpr std::size_t label_size = magic.size() + 2;
constexpr int own_solvers_bit = 0x80;

/// Not `problems()`, whose order may change.
constexpr std::array<std::string_view, 8> numbered_problems{"staircases", "maze",     "obstacles", "arrows",
                                                            "hill",       "hill-any", "swim",      "effort"};

/// A power of two, so that a cell lies within one byte or fills whole ones.
int bits_per_cell(Range values) {
  return static_cast<int>(std::bit_ceil<std::uint64_t>(std::bit_width<std::uint64_t>(values.size() - 1)));
}

/// Seven bits a byte, lowest first, for as long as the top bit is set and at most four bytes.
std::int64_t take_number(std::string_view& bytes) {
  std::int64_t number = 0;
  for (int shift = 0; shift < 28 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    number |= (byte & 0x7f) << shift;
    if (byte < 0x80) break;
  }
  return number;
}

void put_number(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

/// Bytes that run out begin again, so a short string can be a large grid.
void fill(Grid& grid, Range values, std::string_view bytes) {
  if (bytes.empty()) return;
  const int width = bits_per_cell(values);
  const std::int64_t mask = (std::int64_t{1} << width) - 1;
  std::size_t bit = 0;
  for (Value& value : grid.values()) {
    std::int64_t field = 0;
    for (int taken = 0; taken < width; taken += 8) {
      field |= std::int64_t{static_cast<std::uint8_t>(bytes[(bit + taken) / 8 % bytes.size()])} << taken;
    }
    value = static_cast<Value>(values.low + (field >> bit % 8 & mask) % values.size());
    bit += width;
  }
}

}  // namespace

std::optional<Label> label_of(std::string_view bytes) {
  if (bytes.size() < label_size || !bytes.starts_with(magic)) return std::nullopt;
  const auto about = static_cast<std::uint8_t>(bytes[magic.size() + 1]);
  const std::size_t number = about & ~own_solvers_bit;
  return Label{.version = static_cast<std::uint8_t>(bytes[magic.size()]),
               .problem = number < numbered_problems.size() ? numbered_problems[number] : "",
               .own_solvers = (about & own_solvers_bit) != 0};
}

Instance decode(const Problem& problem, std::string_view bytes) {
  if (label_of(bytes)) bytes.remove_prefix(label_size);
  Shape shape;
  shape.rows = static_cast<int>(1 + take_number(bytes) % most_encoded_cells);
  shape.cols = static_cast<int>(1 + take_number(bytes) % (most_encoded_cells / shape.rows));
  if (marks_ends(problem) && shape.cells() == 1) shape.cols = 2;
  const std::int64_t from = take_number(bytes) % shape.cells();
  std::int64_t to = shape.cells() - 1 - take_number(bytes) % shape.cells();
  if (marks_ends(problem) && to == from) to = (from + 1) % shape.cells();

  Grid grid(shape, problem.values.low);
  fill(grid, problem.values, bytes);
  if (const std::optional<EndValues>& marked = legend_of(problem).marked_ends) {
    grid.values()[from] = marked->start;
    grid.values()[to] = marked->goal;
  }
  const Cell start = grid.cell(from);
  const Cell goal = grid.cell(to);
  return {std::move(grid), start, goal};
}

std::string encode(const Problem& problem, const Instance& instance, bool own_solvers) {
  const auto& [grid, from, to] = instance;
  assert(grid.cells() <= most_encoded_cells);
  const auto* const known = std::ranges::find(numbered_problems, problem.name);
  const auto number = known == numbered_problems.end() ? own_solvers_bit - 1 : known - numbered_problems.begin();
  std::string bytes(magic);
  bytes += static_cast<char>(encoding_version);
  bytes += static_cast<char>(number | (own_solvers ? own_solvers_bit : 0));
  put_number(bytes, grid.rows() - 1);
  put_number(bytes, grid.cols() - 1);
  put_number(bytes, grid.index(from));
  put_number(bytes, grid.cells() - 1 - grid.index(to));

  const int width = bits_per_cell(problem.values);
  std::size_t bit = 8 * bytes.size();
  bytes.resize((bit + width * grid.cells() + 7) / 8);
  for (const Value value : grid.values()) {
    const std::int64_t field = (std::int64_t{value} - problem.values.low) << bit % 8;
    for (int put = 0; put < width; put += 8) {
      char& byte = bytes[(bit + put) / 8];
      byte = static_cast<char>(byte | field >> put);
    }
    bit += width;
  }
  return bytes;
}

}  // namespace gridcheck
