// Runs a function from a C++ file over gridcheck's --stream protocol.
//
// This text comes first, then the user's file, and then one call of `offer`. So no macro of theirs can reach it.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

namespace gridcheck_adapter {

/// The protocol moves to descriptors of its own before any of the user's code runs, so that the solver may print.
struct Channel {
  std::FILE* grids = fdopen(dup(0), "r");
  std::FILE* answers = fdopen(dup(1), "w");

  Channel() {
    dup2(open("/dev/null", O_RDONLY), 0);
    dup2(2, 1);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  }
};

inline Channel channel;

template <class Cell>
using Rows = std::vector<std::vector<Cell>>;

struct Grid {
  Rows<int> rows;
  bool has_characters = false;
};

/// Reads `[[1,2],[3,4]]`, `[[".","#"]]` or `["Sa","zE"]`.
inline Grid parse(const char* text) {
  Grid grid;
  const bool nested = text[1] == '[';
  for (++text; *text != '\0'; ++text) {
    if (*text == (nested ? '[' : '"')) grid.rows.emplace_back();
    if (*text == '"') {
      grid.has_characters = true;
      while (*++text != '"') grid.rows.back().push_back(*text);
    } else if (*text == '-' || (*text >= '0' && *text <= '9')) {
      char* end = nullptr;
      grid.rows.back().push_back(static_cast<int>(std::strtol(text, &end, 10)));
      text = end - 1;
    }
  }
  return grid;
}

template <class Row>
std::vector<Row> rows_as(const Grid& grid) {
  using Cell = typename Row::value_type;
  const int zero = std::is_same_v<Cell, char> && !grid.has_characters ? '0' : 0;
  std::vector<Row> rows;
  for (const std::vector<int>& from : grid.rows) {
    Row& row = rows.emplace_back(from.size(), Cell{});
    for (std::size_t col = 0; col < from.size(); ++col) row[col] = static_cast<Cell>(zero + from[col]);
  }
  return rows;
}

/// Calls `solve` with the first kind of row that it takes.
template <class Solve, class Row, class... Others>
auto call(const Solve& solve, const Grid& grid) {
  if constexpr (std::is_invocable_v<Solve, std::vector<Row>&>) {
    std::vector<Row> rows = rows_as<Row>(grid);
    return solve(rows);
  } else {
    static_assert(sizeof...(Others) > 0, "the function must be public, and take a vector of vectors or of strings");
    if constexpr (sizeof...(Others) > 0) return call<Solve, Others...>(solve, grid);
  }
}

template <class Result>
std::string spelled(const Result& result) {
  std::ostringstream text;
  text << std::setprecision(18) << result;
  return text.str();
}

template <class Result>
std::string spelled(const std::optional<Result>& result) {
  return result ? spelled(*result) : "null";
}

inline std::string (*solver)(const Grid&) = nullptr;

template <class Solve>
bool offer(Solve) {
  solver = [](const Grid& grid) {
    using std::vector;
    return spelled(call<Solve, vector<int>, vector<long long>, vector<long>, std::string, vector<char>, vector<bool>,
                        vector<unsigned>, vector<double>>(Solve{}, grid));
  };
  return true;
}

inline void* serve(void*) {
  char* line = nullptr;
  for (std::size_t size = 0; getline(&line, &size, channel.grids) > 0;) {
    std::fprintf(channel.answers, "%s\n", solver(parse(line)).c_str());
    std::fflush(channel.answers);
  }
  _exit(0);
}

}  // namespace gridcheck_adapter

int main() {
  pthread_attr_t deep;
  pthread_attr_init(&deep);
  pthread_attr_setstacksize(&deep, 256 << 20);
  pthread_t server;
  if (pthread_create(&server, &deep, gridcheck_adapter::serve, nullptr) != 0) gridcheck_adapter::serve(nullptr);
  pthread_join(server, nullptr);
}

#define main main_of_the_users_file
