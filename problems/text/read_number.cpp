#include "problems/text/read_number.hpp"

#include <algorithm>

#include "problems/text/characters.hpp"

namespace gridcheck {
namespace {

bool take_one_of(std::string_view& rest, std::string_view set) {
  const bool found = !rest.empty() && holds(set, rest[0]);
  if (found) rest.remove_prefix(1);
  return found;
}

int take_sign(std::string_view& rest) {
  const bool negative = rest.starts_with('-');
  take_one_of(rest, "+-");
  return negative ? -1 : 1;
}

std::string_view take_digits(std::string_view& rest) {
  const std::string_view digits = rest.substr(0, std::ranges::find_if_not(rest, is_digit) - rest.begin());
  rest.remove_prefix(digits.size());
  return digits;
}

std::int64_t append_digit(std::int64_t value, char digit) { return std::min(value * 10 + (digit - '0'), Number::huge); }

}  // namespace

std::optional<Number> read_number(std::string_view word) {
  const int sign = take_sign(word);
  const std::string_view integer = take_digits(word);
  const std::string_view fraction = take_one_of(word, ".") ? take_digits(word) : "";
  std::int64_t places = std::ssize(integer);  // How many digits stand before the point, once the exponent has moved it.
  if (take_one_of(word, "eE")) {
    const int direction = take_sign(word);
    const std::string_view digits = take_digits(word);
    if (digits.empty()) return std::nullopt;
    std::int64_t exponent = 0;
    for (const char digit : digits) exponent = append_digit(exponent, digit);
    places += direction * exponent;
  }
  if (!word.empty() || (integer.empty() && fraction.empty())) return std::nullopt;

  Number number;
  for (const std::string_view digits : {integer, fraction}) {
    for (const char digit : digits) {
      if (places-- > 0) {
        number.value = append_digit(number.value, digit);
      } else if (digit != '0') {
        number.whole = false;
      }
    }
  }
  for (; places > 0 && number.value != 0 && number.value != Number::huge; --places) {
    number.value = append_digit(number.value, '0');
  }
  number.value *= sign;
  return number;
}

}  // namespace gridcheck
