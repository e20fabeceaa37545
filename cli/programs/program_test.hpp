// What the tests of other people's programs share.
#pragma once

#include <nlohmann/json.hpp>

#include "harness/system/shell_test.hpp"

namespace gridcheck::cli {

/// On a 1×1 grid, `swim` is the last word of the input. So one line of shell is a right solver for these.
inline const std::string check_one_cell = "gridcheck check swim --max-size 1 --seed 1 --cases 6 --jobs 2 ";

/// A right solver for `maze`, on rows of truth values.
inline const std::string python_maze = R"(
def steps(walls):
    found = {} if walls[0][0] else {(0, 0): 0}
    queue = list(found)
    for row, col in queue:
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if 0 <= r < len(walls) and 0 <= c < len(walls[0]) and not walls[r][c] and (r, c) not in found:
                found[r, c] = found[row, col] + 1
                queue.append((r, c))
    return found.get((len(walls) - 1, len(walls[0]) - 1))
)";

class ProgramTest : public ShellTest {
 protected:
  /// Runs `script`, and expects that no process and no temporary file is left, however deep they were hidden.
  Ran run(const std::string& script) const {
    const std::string mark = "GRIDCHECK_TEST=" + folder().string();
    Ran ran = ShellTest::run("mkdir -p ../tmp; export TMPDIR=$(realpath ../tmp) " + shell_word(mark) + "\n" + script);
    EXPECT_EQ(ShellTest::run("ls -A ../tmp; grep -lsxzF " + shell_word(mark) + " /proc/[0-9]*/environ").out, "") << ran;
    return ran;
  }

  /// The counterexample of a run that must end with `verdict`.
  nlohmann::json failure(const std::string& script, const std::string& verdict) const {
    const Ran ran = run(script);
    EXPECT_EQ(ran.status, 1) << ran;
    const nlohmann::json report = nlohmann::json::parse(ran.out);
    EXPECT_EQ(report["verdict"], verdict) << ran;
    return report["counterexample"];
  }

  /// Runs the last line of a report in a new shell.
  Ran run_again(const Ran& failed) const { return run(failed.out.substr(failed.out.rfind("again: ") + 7)); }
};

MATCHER(Passes, "") { return arg.status == 0; }

}  // namespace gridcheck::cli
