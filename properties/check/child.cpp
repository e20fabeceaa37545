#include "properties/check/child.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <string>
#include <system_error>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gridcheck/problem.hpp"

namespace gridcheck {
namespace {

[[noreturn]] void run_as_child(const std::function<void()>& body, pid_t parent, int errors_fd) noexcept {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);  // It died before the line above.
  std::signal(SIGINT, SIG_IGN);       // A terminal sends Ctrl-C to us too, but the parent decides what follows.
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  const int nothing = open("/dev/null", O_RDWR);
  dup2(nothing, STDIN_FILENO);
  dup2(nothing, STDOUT_FILENO);
  dup2(errors_fd >= 0 ? errors_fd : nothing, STDERR_FILENO);
  body();
  _exit(0);  // Static destructors and exit handlers are the parent's business.
}

}  // namespace

void throw_system_error(const char* doing) {
  throw InputError(std::string("cannot ") + doing + ": " + std::generic_category().message(errno));
}

Descriptor::~Descriptor() {
  if (fd_ >= 0) close(fd_);
}

std::shared_ptr<void> map_shared(std::size_t bytes) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw_system_error("map shared memory");  // NOLINT(performance-no-int-to-ptr)
  return {memory, [bytes](void* mapped) { munmap(mapped, bytes); }};
}

Child::Child(const std::function<void()>& body, int errors_fd) {
  const pid_t parent = getpid();
  std::fflush(nullptr);  // Or a solver that calls exit() would write our buffers a second time.
  pid_ = fork();
  if (pid_ < 0) throw_system_error("start a process");
  if (pid_ == 0) run_as_child(body, parent, errors_fd);
}

Child::~Child() { stop(); }

std::optional<int> Child::status() {
  int status = 0;
  if (!status_ && waitpid(pid_, &status, WNOHANG) != 0) status_ = status;
  return status_;
}

int Child::stop() {
  if (status()) return *status_;
  kill(pid_, SIGKILL);
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  return status_.emplace(status);
}

}  // namespace gridcheck
