#include "cli/programs/process.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <pty.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "harness/system/clock.hpp"

namespace gridcheck::cli {
namespace {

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

/// Reads what a program left unread. The bound is for a stray child that is still writing.
void drain(Descriptor& stream, std::string& text, std::size_t kept) {
  const std::size_t most = text.size() + kept_bytes / 2;
  for (int piece = 0; piece < 64 && text.size() < most && stream.read_some(text, kept); ++piece) {
  }
}

}  // namespace

std::int64_t default_memory_limit() {
  static const std::int64_t limit = std::min(std::int64_t{4} << 30, usable_memory() / 4);
  return limit;
}

Process::Process(const Launch& launch, const ProcessOptions& options) : memory_limit_(options.memory_limit) {
  Ends in = options.input ? open_file_of(*options.input) : open_pipe(Flow::to_program);
  Ends out = options.terminal ? open_terminal() : open_pipe(Flow::from_program);
  Ends err = open_pipe(Flow::from_program);
  child_.emplace(spawn(launch, {in.theirs.get(), out.theirs.get(), err.theirs.get()}));
  exit_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, child_->pid(), 0)));
  input_ = std::move(in.ours);
  output_ = std::move(out.ours);
  errors_ = std::move(err.ours);
}

void Process::send(std::string_view text) {
  unsent_ += text;
  write_some();
}

std::optional<Outcome> Process::run(const Deadline& deadline, const std::function<bool()>& enough) {
  watch_ = Stopwatch(Clock::now());
  bool too_large = false;
  const bool in_time = has_ended() || wait_until(deadline, child_->pid(), watch_, [&] {
                         exchange();
                         if (has_ended() || (enough && enough())) return true;
                         return too_large = watch_.resident_bytes() > memory_limit_;
                       });
  if (!in_time) return timed_out(deadline.allowed);
  if (too_large) {
    return Outcome{.verdict = Verdict::timeout,
                   .cause = fmt::format("gave no answer before it had used {} MiB of memory", memory_limit_ >> 20)};
  }
  return status_.value_or(0) == 0 ? std::nullopt : std::optional{died(*status_)};
}

bool Process::has_grown_large() {
  if (Clock::now() - weighed_ < std::chrono::milliseconds(20)) return false;
  weighed_ = Clock::now();
  return usage_of(child_->pid()).resident_bytes > memory_limit_ / 2;
}

void Process::exchange() {
  std::array<pollfd, 4> waiting{{{output_.get(), POLLIN, 0},
                                 {errors_.get(), POLLIN, 0},
                                 {unsent_.empty() ? -1 : input_.get(), POLLOUT, 0},
                                 {exit_.get(), POLLIN, 0}}};
  poll(waiting.data(), waiting.size(), exit_.get() < 0 ? 1 : 5);
  if (waiting[0].revents != 0) output_.read_some(output, kept_output);
  if (waiting[1].revents != 0) errors_.read_some(errors, kept_bytes);
  if (waiting[2].revents != 0) write_some();
  if (exit_.get() >= 0 && waiting[3].revents == 0) return;
  status_ = child_->status();
  if (!has_ended()) return;
  drain(output_, output, kept_output);
  drain(errors_, errors, kept_bytes);
}

void Process::write_some() {
  const ssize_t size = write(input_.get(), unsent_.data(), unsent_.size());
  if (size >= 0) unsent_.erase(0, size);
  if (size < 0 && errno != EAGAIN && errno != EINTR) unsent_.clear();
}

}  // namespace gridcheck::cli
