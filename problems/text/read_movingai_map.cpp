// Moving AI maps: the lines `type octile`, `height ROWS`, `width COLS` and `map`, then the rows.
#include <fmt/format.h>

#include "problems/cell_values.hpp"
#include "problems/legend.hpp"
#include "problems/messages.hpp"
#include "problems/text/read_number.hpp"
#include "problems/text/reading.hpp"

namespace gridcheck {
namespace {

void to_next_word(Tokenizer& tokens) {
  tokens.advance();
  tokens.skip_newlines();
}

void take_keyword(Tokenizer& tokens, std::string_view keyword) {
  to_next_word(tokens);
  if (tokens.token().text == keyword) return;
  tokens.fail(tokens.place(),
              fmt::format("expected '{}' in the map's header, not {}", keyword, excerpt(tokens.token().text)));
}

std::int64_t take_side(Tokenizer& tokens, std::string_view keyword) {
  take_keyword(tokens, keyword);
  to_next_word(tokens);
  const std::optional<Number> side = read_number(tokens.token().text);
  if (side && side->whole && side->value > 0) return side->value;
  tokens.fail(tokens.place(), fmt::format("the map's {} must be a whole number above 0, not {}", keyword,
                                          excerpt(tokens.token().text)));
}

}  // namespace

void read_map(Reading& reading) {
  Tokenizer& tokens = reading.tokens;
  take_keyword(tokens, "type");
  const Place header = tokens.place();
  if (!legend_of(reading.problem).has_walls) {
    tokens.fail(header, fmt::format("this is a Moving AI map of walls, but {} has {}", reading.problem.name,
                                    legend_of(reading.problem).wall ? "weights" : "no walls"));
  }
  take_keyword(tokens, "octile");
  const std::int64_t rows = take_side(tokens, "height");
  const std::int64_t cols = take_side(tokens, "width");
  if (rows > cell_limit / cols) {
    tokens.fail(header, fmt::format("the map's size is past the limit of {}", counted(cell_limit, "cell")));
  }
  take_keyword(tokens, "map");
  tokens.advance();

  reading.grid = GridBuilder(reading.problem, Alphabet::of_maps());
  read_rows(reading, rows);
  require_end(reading, fmt::format("the {} that the map's header promises", counted(rows, "row")));
  const Shape promised{static_cast<int>(rows), static_cast<int>(cols)};
  if (reading.grid.shape() != promised) {
    tokens.fail(header, fmt::format("the map's header says {}, which disagrees with the {} grid below it",
                                    to_string(promised), to_string(reading.grid.shape())));
  }
}

}  // namespace gridcheck
