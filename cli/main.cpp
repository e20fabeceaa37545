#include <csignal>

#include "cli/commands/commands.hpp"
#include "harness/system/child_process.hpp"

namespace gridcheck::cli {
namespace {

Exit run(const Arguments& arguments) {
  constexpr std::array commands{check_command, shrink_command, replay_command,
                                solve_command, gen_command,    list_command};
  return commands.at(static_cast<std::size_t>(arguments.command))(arguments);
}

Exit run_and_explain(std::span<char*> argv) {
  try {
    const std::optional<Arguments> arguments = parse_arguments(argv);
    return arguments ? run(*arguments) : Exit::passed;
  } catch (const OutputClosed&) {
    std::signal(SIGPIPE, SIG_DFL);
    std::raise(SIGPIPE);
    return Exit::wrong_call;
  } catch (const Interrupted&) {
    return Exit::interrupted;
  } catch (const std::exception& error) {
    return complain(error);
  }
}

}  // namespace
}  // namespace gridcheck::cli

int main(int argc, char** argv) {
  gridcheck::fill_closed_standard_streams();
  // A write that fails must come back as an error, so that children and temporary files are cleaned up first.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGCHLD, SIG_DFL);  // If our parent left it ignored, no child would have an exit status.
  return static_cast<int>(gridcheck::cli::run_and_explain({argv, argv + argc}));
}
