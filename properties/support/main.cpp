// The properties' test program: it seeds RapidCheck, and says after a failure how to repeat it.
#include <cstdlib>
#include <iostream>

#include "problems/messages.hpp"
#include "properties/support/property.hpp"
#include "properties/support/solver_calls.hpp"

namespace gridcheck {
namespace {

std::string environment(const char* variable) {
  const char* const text = std::getenv(variable);
  return text != nullptr ? text : "";
}

/// What gives `variable` its present value at the start of a command, if it has one.
std::string assignment(const char* variable) {
  return environment(variable).empty() ? "" : variable + ("=" + shell_word(environment(variable))) + " ";
}

/// Left to itself, RapidCheck draws a new seed for each run. It reads RC_PARAMS once, and that has not happened yet.
void add_default(const std::string& key, const char* variable, const std::string& usual) {
  const std::string given = environment(variable);
  if (given.find_first_not_of("0123456789") != std::string::npos)
    throw InputError(std::string(variable) + " must be a whole number, not " + excerpt(given));
  const std::string parameters = environment("RC_PARAMS");
  if (parameters.find(key + "=") != std::string::npos) return;
  const std::string setting = key + "=" + (given.empty() ? usual : given);
  setenv("RC_PARAMS", (parameters.empty() ? setting : parameters + " " + setting).c_str(), 1);
}

class FailureExplainer : public testing::EmptyTestEventListener {
  void OnTestEnd(const testing::TestInfo& test) override {
    if (test.result()->Failed()) {
      explain();
    } else if (test.result()->Passed() && solver_calls().cases() == 0) {
      ADD_FAILURE()
          << "No grid was drawn, so nothing was tested. With reproduce= in RC_PARAMS, RapidCheck passes every "
             "other property untried: choose its test with -R, or unset RC_PARAMS.";
    }
    solver_calls() = {};
  }

  static void explain() {
    if (const std::optional<Report> report = solver_calls().report()) {
      std::cout << '\n' << *report;
      const std::filesystem::path& file = report->counterexample.value().file;
      if (!file.empty())
        std::cout << "replay: " << assignment("GLIBC_TUNABLES") << shell_word(GRIDCHECK_PROGRAM) << " replay "
                  << shell_word(file.string()) << '\n';
    }
    std::cout << "again: " << assignment("GRIDCHECK_SOLVER") << assignment("RC_PARAMS")
              << "./run " GRIDCHECK_TEST_JOB " -R " << shell_word("^" + test_name() + "$") << '\n'
              << std::flush;
  }
};

}  // namespace
}  // namespace gridcheck

int main(int argc, char** argv) try {
  testing::InitGoogleTest(&argc, argv);
  if (!GTEST_FLAG_GET(list_tests)) {
    gridcheck::add_default("seed", "GRIDCHECK_SEED", "1");
    gridcheck::add_default("max_success", "GRIDCHECK_CASES", "200");
  }
  testing::UnitTest::GetInstance()->listeners().Append(new gridcheck::FailureExplainer);
  return RUN_ALL_TESTS();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
