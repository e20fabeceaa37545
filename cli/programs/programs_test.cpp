#include <nlohmann/json.hpp>

#include "cli/programs/languages/find_cpp_function.hpp"
#include "cli/programs/process.hpp"
#include "harness/system/shell_test.hpp"

namespace gridcheck::cli {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ContainsRegex;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// On a 1×1 grid, `swim` is the last word of the input. So one line of shell is a right solver for these.
const std::string check_one_cell = "gridcheck check swim --max-size 1 --seed 1 --cases 6 --jobs 2 ";

/// A right solver for `maze`, on rows of truth values.
const std::string python_maze = R"(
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
  json failure(const std::string& script, const std::string& verdict) const {
    const Ran ran = run(script);
    EXPECT_EQ(ran.status, 1) << ran;
    const json report = json::parse(ran.out);
    EXPECT_EQ(report["verdict"], verdict) << ran;
    return report["counterexample"];
  }
};

using Talking = ProgramTest;
using StandInFolder = ProgramTest;
using Misbehaviour = ProgramTest;
using SourceFile = ProgramTest;
using FirstRun = ProgramTest;

MATCHER(Passes, "") { return arg.status == 0; }

TEST_F(Talking, GivesTheGridOnStandardInputInAFileOrAsAStream) {
  EXPECT_THAT(run(check_one_cell + "-- tail -n 1"), Passes());
  EXPECT_THAT(run(check_one_cell + "--layout bare -- sh -c 'cat ${0#grid=} </dev/null' grid={}"), Passes());
  EXPECT_THAT(run(check_one_cell + "--stream -- sed 's/[][]//g'"), Passes());
}

TEST_F(Talking, TakesTheLastMatchWithoutItsColours) {
  write("p.sh", R"(printf 'part 1: 31\npart 1: \033[1;32m%s\033[0m\r\npart 2: 7\n' $(tail -n 1))");
  EXPECT_THAT(run(check_one_cell + R"(--answer '^part 1: (\S+)$' -- sh p.sh)"), Passes());
}

TEST_F(Talking, CountsAMatchEvenIfTheProgramThenCrashesOrHangs) {
  const std::string check = check_one_cell + R"(--answer 'is (\S+)' -- python3 -c 'import os, time
print("it is", open(0).read().split()[-1])
)";
  EXPECT_THAT(run(check + "os.abort()'"), Passes());
  EXPECT_THAT(run(check + "time.sleep(1000)'"), Passes());
}

TEST_F(Talking, WaitsForAWrongMatchToBePutRight) {
  const std::string check = "gridcheck check swim --max-size 1 --values 5..5 --cases 1 --answer '= (.*)' ";
  EXPECT_THAT(run(check + "-- sh -c 'echo = 31; sleep 1.2; echo = 5'"), Passes());
}

TEST_F(Talking, KnowsTheUsualWordsForNoRouteOnlyWhereThereCanBeNone) {
  write("wall.txt", "1 1\n#\n");
  for (const std::string word : {"-1", "none", "NULL", "Impossible"})
    EXPECT_THAT(run("gridcheck shrink maze wall.txt -- echo " + word), Passes());
  EXPECT_THAT(run("gridcheck shrink maze wall.txt --unreachable 'no way' -- echo no way"), Passes());
  EXPECT_THAT(run(check_one_cell + "--values -1..-1 -- echo -1"), Passes());
  EXPECT_THAT(run(check_one_cell + "--unreachable x -- true"), IsRefusedWith("swim cannot"));
}

TEST_F(Talking, RefusesOptionsThatContradictEachOtherOrHaveNoProgram) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"maze --stream", "--stream is for a program"},
      {"maze --answer x", "--answer is for a program"},
      {"maze --", "must be followed by the command"},
      {"-- true", "needs the problem"},
      {"maze --solver textbook -- true", "give one"},
      {"maze --source a.py -- true", "give one"},
      {"maze --stream -- cat {}", "passes no file"},
      {"maze --stream --layout bare -- cat", "sends JSON"},
      {"maze --answer '(' -- true", "--answer: missing )"},
      {"maze --input-file /in.txt -- true", "from the current folder"},
      {"maze --source a.rs", "for a .py or .cpp file"},
      {"maze -- ./absent", "cannot start ./absent: there is no such file"}};
  for (const auto& [words, cause] : refusals) EXPECT_THAT(run("gridcheck check " + words), IsRefusedWith(cause));
}

TEST_F(Talking, RepeatsEveryOptionInTheLastLine) {
  write("my solver.sh", "echo \"it's $(tr -d '1\\n' < 'in put')\"");
  const std::string program = R"(--input-file 'in put' --answer 'it'\''s (.*)' -- sh 'my solver.sh')";
  const Ran ran = run("gridcheck check swim --max-size 1 --values 1..2 --seed 1 --layout bare " + program);
  ASSERT_THAT(ran.out, EndsWith("--layout bare " + program + "\n")) << ran;
  const std::string again = ran.out.substr(ran.out.rfind("again: ") + 7);
  EXPECT_EQ(run(again).status, 1);
  write("my solver.sh", "echo \"it's $(cat 'in put')\"");
  EXPECT_THAT(run(again), Passes());
}

TEST_F(Talking, ShrinksAFileThatIsSpelledOtherwiseThanTheProgramWants) {
  write("floor.txt", "2 3\n...\n..#\n");
  const Ran ran = run("gridcheck shrink maze floor.txt --layout json -- echo 0");
  EXPECT_THAT(ran.out, AllOf(StartsWith("floor.txt (2×3): expected no route, got 0\n"), HasSubstr("\n[[1]]\n"))) << ran;
}

TEST_F(StandInFolder, ServesAScriptThatResolvesItsOwnPathAndLeavesTheRealFilesAlone) {
  write("inputs/12.txt", "precious");
  write("src/log.txt", "precious");
  write("src/lib/last.sh", "tail -n 1 \"$1\"");
  write("src/day.sh", R"sh(home=$(dirname "$(realpath "$0")")
                           sh "$home/lib/last.sh" "$home/../inputs/12.txt"; echo spoilt | tee log.txt > new.txt)sh");
  EXPECT_THAT(run("cd src; " + check_one_cell + "--input-file ../inputs/12.txt -- sh day.sh"), Passes());
  EXPECT_THAT(run("cd src; " + check_one_cell + "--input-file ../inputs/12.txt -- sh $PWD/day.sh"), Passes());
  EXPECT_THAT(run(check_one_cell + "--input-file inputs/12.txt -- sh src/day.sh"), Passes());
  EXPECT_EQ(run("cat inputs/12.txt src/log.txt; find . -name new.txt").out, "preciousprecious");
}

TEST_F(StandInFolder, NeverWritesThroughALink) {
  write("vault/12.txt", "precious");
  EXPECT_THAT(run("ln -s vault in; " + check_one_cell + "--input-file in/12.txt -- tail -n 1 in/12.txt"), Passes());
  EXPECT_THAT(run("ln -s vault/12.txt a; " + check_one_cell + "--input-file a -- tail -n 1 a"), Passes());
  EXPECT_EQ(read("vault/12.txt"), "precious");
}

TEST_F(Misbehaviour, ACrashIsShrunkAndShownWithItsCause) {
  write("p.sh", "cat > $TMPDIR/grid; grep -q '^2 ' $TMPDIR/grid && echo two rows >&2 && kill -SEGV $$; echo 0");
  const json found = failure("gridcheck check effort --values 0..0 --json -- sh p.sh", "crash");
  EXPECT_EQ(found["input"], "2 1\n0\n0\n");
  EXPECT_EQ(found["cause"], "was killed by signal 11 (SIGSEGV)");
  EXPECT_EQ(found["stderr"], "two rows\n");
}

TEST_F(Misbehaviour, AHangIsShrunk) {
  write("p.py", python_maze + "def solve(grid):\n    while len(grid) > 2: pass\n    return steps(grid)\n");
  EXPECT_EQ(failure("gridcheck check maze --seed 1 --timeout 1 --json --source p.py", "timeout")["input"],
            "[[0],[0],[0]]\n");
}

TEST_F(Misbehaviour, ASlowProgramIsNotAccusedOfItsFirstMatchOrOfHanging) {
  write("p.sh", "echo = 31; read rows cols; [ $rows = 21 ] && mkdir once && sleep 1000; echo = 0");
  const Ran ran = run(R"(gridcheck gen effort --seed 1 --min-size 21 --max-size 21 --values 0..0 > big.txt
                         gridcheck shrink effort big.txt --values 0..0 --min-size 20 --answer '= (.*)' -- sh p.sh)");
  EXPECT_THAT(ran.out, StartsWith("big.txt (21×21): expected 0, and got that: this file passes")) << ran;
}

TEST_F(Misbehaviour, EndlessOutputIsCutOff) {
  const std::string check = "gridcheck check swim --max-size 1 --values 0..0 --json ";
  EXPECT_THAT(failure(check + "-- yes", "bad-output")["cause"].dump(), HasSubstr("more than a megabyte"));
  EXPECT_THAT(run(check_one_cell + "--answer '= (.*)' -- sh -c 'echo = $(tail -n 1); head -c 9000000 /dev/zero'"),
              Passes());
}

TEST_F(Misbehaviour, AProgramNeedNotReadItsInputOrKeepItsPipesOpen) {
  const std::string check = "gridcheck check effort --min-size 300 --values 7..7 --cases 1 ";
  EXPECT_THAT(run(check + "-- sh -c 'echo 0; exec <&- >&- 2>&-; sleep 0.1'"), Passes());
  EXPECT_THAT(run(check + "--stream -- sh -c 'exec <&-; echo 0; sleep 1000'"), Passes());
}

TEST_F(Misbehaviour, ChildrenThatOutliveAProgramAreKilled) {
  write("p.sh", "sleep 1000 & setsid sh -c 'setsid sleep 1000 & sleep 1000' & mktemp >&2; sleep 0.05; tail -n 1");
  EXPECT_THAT(run(check_one_cell + "-- sh p.sh"), Passes());
}

TEST_F(Misbehaviour, CtrlCLeavesNothingBehind) {
  write("p.sh", "setsid sleep 1000 & touch \"$1\"; sleep 1000");
  const Ran ran = run(R"(set -m; gridcheck check maze --input-file in.txt -- sh p.sh "$PWD/started" &
                         until [ -e started ]; do sleep 0.01; done; kill -INT $!; wait $!)");
  EXPECT_EQ(ran.status, 130) << ran;
}

TEST_F(Misbehaviour, AProgramStartsWithTheUsualSignals) {
  EXPECT_EQ(
      failure("gridcheck check swim --max-size 1 --values 0..0 --json -- sh -c 'kill -PIPE $$'", "crash")["cause"],
      "was killed by signal 13 (SIGPIPE)");
}

TEST_F(Misbehaviour, ALoopThatAllocatesIsStopped) {
  const Launch launch{{"python3", "-c", "import time\nheap = b'x' * 99_000_000\ntime.sleep(1000)"}, folder()};
  const Outcome outcome = Process(launch, {.memory_limit = 64 << 20}).run({Seconds{60}}).value();
  EXPECT_EQ(outcome.cause, "gave no answer before it had used 64 MiB of memory");
}

TEST_F(Misbehaviour, AFailureThatDoesNotRepeatIsFlaky) {
  const json found = failure(check_one_cell + "--json -- sh -c 'mkdir once && echo -7 || tail -n 1'", "wrong-answer");
  EXPECT_EQ(found["flaky"], true);
  EXPECT_EQ(found["actual"], -7);
}

TEST_F(Misbehaviour, WhatAProgramPrintsStaysText) {
  write("p.sh", R"(printf '<script>&\033]0;title\007\377\n' | tee /dev/stderr)");
  const std::string check = "gridcheck check swim --max-size 1 --values 0..0 --svg out.svg ";
  const Ran text = run(check + "-- sh p.sh");
  const Ran as_json = run(check + "--json -- sh p.sh");
  EXPECT_THAT(text.out, HasSubstr(R"(| <script>&\x1b]0;title\x07\xff)"));
  EXPECT_TRUE(json::accept(as_json.out));
  EXPECT_EQ((text.out + text.err + as_json.out + as_json.err + read("out.svg")).find_first_of("\033\007\377"),
            std::string::npos);
  EXPECT_THAT(read("out.svg"), AllOf(HasSubstr("&lt;script"), Not(HasSubstr("<script"))));
}

TEST_F(SourceFile, MayDoAllThatLeetCodeAllows) {
  write("s.py", R"(
class Solution:
    def __init__(self): self.calls = Counter()
    def depth(self, n): return n and 1 + self.depth(n - 1)
    def cross(self, grid: List[List[int]]) -> int:
        self.calls[0] += 1
        print("debugging", deque(), inf, heappush, collections.OrderedDict, pow(2, 3, 5))
        assert self.calls[0] == 1 and self.depth(20 + 5 * len(grid) * len(grid[0]))
        return sum(map(sum, [grid.pop()]))
if __name__ == "__main__": input()
)");
  EXPECT_THAT(run("gridcheck check obstacles --max-cells 1 --cases 9 --source s.py"), Passes());
  EXPECT_THAT(run("gridcheck check swim --min-size 200 --values 0..0 --cases 2 --source s.py:cross"), Passes());
  EXPECT_EQ(run("ls -A").out, "s.py\n");
}

TEST_F(SourceFile, InCppMayHaveItsOwnMainMacrosAndDeepRecursion) {
  write("s.cpp", R"(#define int long long
int depth(int n) { volatile char frame[500] = {}; return n ? depth(n - 1) + frame[0] : 0; }
optional<int> climb(const vector<string>& hill) {
  cout << "debugging " << depth(100000) << endl;
  return hill.size() + hill[0].size() == 3 ? nullopt : optional<int>(hill[0].size());
}
signed main() { return 1; })");
  const json found = failure("gridcheck check hill --max-cells 3 --json --source s.cpp", "wrong-answer");
  EXPECT_EQ(found["rows"].get<int>() * found["cols"].get<int>(), 3);
  EXPECT_EQ(found["actual"], found["cols"]);
}

TEST_F(SourceFile, ThatDoesNotCompileIsShownWithTheCompilersWords) {
  write("s.py", "def solve(grid)\n");
  write("s.cpp", "int solve(vector<vector<int>>& grid) {\n  return absent;\n}");
  write("two.py", "def a(grid): return 0\ndef b(grid): return 0\n");
  EXPECT_THAT(run("gridcheck check maze --source s.py"), IsRefusedWith("File \"s.py\", line 1"));
  EXPECT_THAT(run("gridcheck check maze --source s.cpp"), IsRefusedWith("s.cpp:2:10: error"));
  EXPECT_THAT(run("gridcheck check maze --source two.py"), IsRefusedWith("FILE:NAME (choose from a, b)"));
}

TEST_F(SourceFile, ThatKeepsStateIsShownWithTheEarlierGrid) {
  write("s.py",
        python_maze + "memo = {}\ndef solve(grid): return memo.setdefault((len(grid), len(grid[0])), steps(grid))");
  const json found =
      failure("gridcheck check maze --seed 1 --jobs 1 --max-size 1 --json --source s.py", "wrong-answer");
  EXPECT_THAT((std::vector{found["earlier_input"], found["input"]}),
              testing::UnorderedElementsAre("[[0]]\n", "[[1]]\n"));
}

TEST(CppEntry, IsThePublicFunctionThatTakesAGridAlone) {
  const auto entry = [](const std::string& code, const std::string& wanted = "") {
    const CppEntry found = find_cpp_entry(code, wanted);
    return found.scope + found.name + (found.is_method ? " on an object" : "");
  };
  const std::string leetcode = R"(// int old(vector<int> g) {
    struct Sets { Sets(vector<int> v) : up{v} {} int find(int x) { return '}'; } };
    class Solution { int hidden(Grid& g) { return 0; }
     public: int size(const Grid& g) const { return 1; } bool fits(Grid& g, map<int, int> seen) { return {}; }
             int go(vector<vector<pair<int, int>>> &g) { return size(g); } };)";
  EXPECT_EQ(entry(leetcode), "Solution::go on an object");
  EXPECT_EQ(entry(leetcode, "Solution.size"), "Solution::size on an object");
  EXPECT_EQ(entry("namespace a { auto f(Grid g, int k = 0) -> int { return k; } } int main() {}"), "a::f");
  EXPECT_THROW(entry("int f(Grid g) { return 0; } int g(Grid g) { return 1; }"), InputError);
}

TEST_F(FirstRun, ShowsWhatWasSentAndNamesTheLayoutThatFits) {
  EXPECT_THAT(run("gridcheck check maze -- gridcheck solve maze --layout bare --symbols 01").err,
              AllOf(HasSubstr("even the simplest grids\nit was sent:\n  | "), HasSubstr("its standard error:\n"),
                    HasSubstr("like this: --layout bare --symbols 01 --separator ' ' -- gridcheck solve")));
}

TEST_F(FirstRun, NamesTheFileAndThePatternOfAProgramWhoseOutputNeverChanges) {
  write("data/input.txt", "1 1\n.\n");
  write("p.sh", "echo \"Part 1: $(gridcheck solve maze 'data/input.txt')\"; echo 'Part 2: 0'");
  EXPECT_THAT(run("gridcheck check maze -- sh p.sh").err,
              AllOf(HasSubstr("output never changes"), HasSubstr("it printed:\n  | Part 1: 0"),
                    HasSubstr(R"(--input-file data/input.txt --answer 'Part 1: (\S+)' -- sh p.sh)")));
}

TEST_F(FirstRun, NamesTheConstraintThatAProgramAssumes) {
  write("s.py", python_maze + R"(
def square(grid): return steps([row[:len(grid)] for row in grid])
def hopeful(grid): return steps(grid) + 0
def endless(grid): return inf if steps(grid) is None else steps(grid)
def narrow(grid): return grid[0][0] % 65536
def lazy(grid): return steps(grid) and len(grid) + len(grid[0]) - 2
)");
  const auto advice = [&](const std::string& words) {
    return run("gridcheck check --seed 1 --max-size 6 --save-dir '' " + words).err;
  };
  EXPECT_THAT(advice("maze --source s.py:square"), ContainsRegex("not square: it passed .* with --square\n"));
  EXPECT_THAT(advice("maze --source s.py:hopeful"), EndsWith("cases with --solvable\n"));
  EXPECT_THAT(advice("maze --source s.py:endless"), EndsWith("cases with --unreachable inf\n"));
  EXPECT_THAT(advice("swim --max-cells 1 --source s.py:narrow"), EndsWith("cases with --values 0..10000\n"));
  EXPECT_THAT(advice("maze --source s.py:lazy"), Not(HasSubstr("it passed")));
}

}  // namespace
}  // namespace gridcheck::cli
