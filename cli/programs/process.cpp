#include "cli/programs/process.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <pty.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gridcheck::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// The ends of one stream. Ours never blocks.
struct Ends {
  Descriptor ours;
  Descriptor theirs;
};

Ends joined(int ours, int theirs) {
  fcntl(ours, F_SETFL, O_NONBLOCK);
  return {Descriptor(ours), Descriptor(theirs)};
}

enum class Flow { to_program, from_program };

Ends open_pipe(Flow flow) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("open a pipe");
  return flow == Flow::to_program ? joined(ends[1], ends[0]) : joined(ends[0], ends[1]);
}

Ends open_terminal() {
  termios raw{};
  cfmakeraw(&raw);
  const winsize wide{50, 500, 0, 0};  // Some libraries wrap their lines.
  int ours = 0;
  int theirs = 0;
  return openpty(&ours, &theirs, nullptr, &raw, &wide) == 0 ? joined(ours, theirs) : open_pipe(Flow::from_program);
}

/// A file, as a judge would give it: a program may seek in it, map it or ignore it.
Ends open_file_of(std::string_view text) {
  Descriptor file(memfd_create("grid", MFD_CLOEXEC));
  if (pwrite(file.get(), text.data(), text.size(), 0) != std::ssize(text)) throw_system_error("store a grid");
  return {Descriptor(), std::move(file)};
}

/// Adds one piece to `text`, and tells if there was one. Closes a stream that has ended.
bool read_some(Descriptor& stream, std::string& text) {
  if (stream.get() < 0) return false;
  std::array<char, 1 << 16> piece;
  const ssize_t size = read(stream.get(), piece.data(), piece.size());
  if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) stream = Descriptor();
  if (size <= 0) return false;
  if (text.size() > 2 * kept_bytes) text.erase(0, text.size() - kept_bytes);
  text.append(piece.data(), size);
  return true;
}

/// Reads what a program left unread. The bound is for a stray child that is still writing.
void drain(Descriptor& stream, std::string& text) {
  const std::size_t most = text.size() + kept_bytes / 2;
  for (int piece = 0; piece < 64 && text.size() < most && read_some(stream, text); ++piece) {
  }
}

}  // namespace

std::int64_t default_memory_limit() {
  static const std::int64_t machine = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  return std::min(std::int64_t{4} << 30, machine / 4);
}

Process::Process(const Launch& launch, const Plumbing& plumbing) : memory_limit_(plumbing.memory_limit) {
  Ends in = plumbing.input ? open_file_of(*plumbing.input) : open_pipe(Flow::to_program);
  Ends out = plumbing.terminal ? open_terminal() : open_pipe(Flow::from_program);
  Ends err = open_pipe(Flow::from_program);
  pid_ = spawn(launch, {in.theirs.get(), out.theirs.get(), err.theirs.get()});
  exit_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0)));
  input_ = std::move(in.ours);
  output_ = std::move(out.ours);
  errors_ = std::move(err.ours);
}

Process::~Process() { stop(); }

void Process::send(std::string_view text) {
  unsent_ += text;
  write_some();
}

std::optional<Outcome> Process::run(const Deadline& deadline, const std::function<bool()>& enough) {
  constexpr std::chrono::milliseconds between_weighings{50};
  const Clock::time_point began = Clock::now();
  for (Clock::time_point weighed = began; !has_ended();) {
    // The clock is read first, so that an answer that came while we were not running still counts.
    const Clock::time_point now = Clock::now();
    exchange();
    if (has_ended()) break;
    if (enough && enough()) return std::nullopt;
    if (now - began > deadline.allowed || deadline.abandoned()) return timed_out(deadline.allowed);
    if (now - weighed < between_weighings) continue;
    weighed = now;
    if (resident_bytes(pid_) <= memory_limit_) continue;
    return Outcome{.verdict = Verdict::timeout,
                   .cause = fmt::format("gave no answer before it had used {} MiB of memory", memory_limit_ >> 20)};
  }
  return status_ == 0 ? std::nullopt : std::optional{died(status_.value())};
}

void Process::exchange() {
  std::array<pollfd, 4> waiting{{{output_.get(), POLLIN, 0},
                                 {errors_.get(), POLLIN, 0},
                                 {unsent_.empty() ? -1 : input_.get(), POLLOUT, 0},
                                 {exit_.get(), POLLIN, 0}}};
  poll(waiting.data(), waiting.size(), exit_.get() < 0 ? 1 : 5);
  if (waiting[0].revents != 0) read_some(output_, output);
  if (waiting[1].revents != 0) read_some(errors_, errors);
  if (waiting[2].revents != 0) write_some();
  if (exit_.get() >= 0 && waiting[3].revents == 0) return;
  siginfo_t ended{};  // It is left unreaped, so that the number of its group cannot pass to another.
  if (waitid(P_PID, pid_, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == 0) return;
  stop();
  drain(output_, output);
  drain(errors_, errors);
}

void Process::write_some() {
  const ssize_t size = write(input_.get(), unsent_.data(), unsent_.size());
  if (size >= 0) unsent_.erase(0, size);
  if (size < 0 && errno != EAGAIN && errno != EINTR) unsent_.clear();
}

void Process::stop() {
  if (has_ended()) return;
  kill(-pid_, SIGKILL);
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
  }
  status_ = status;
}

}  // namespace gridcheck::cli
