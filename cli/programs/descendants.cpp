#include "cli/programs/descendants.hpp"

#include <csignal>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/system/usage.hpp"

namespace gridcheck::cli {
namespace {

/// There is one, since the kernel gives orphans to the whole process: to its first thread, to be exact.
class OrphanReaper {
 public:
  OrphanReaper() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    for (const pid_t child : children_of(first_thread_)) inherited_.insert(child);
  }

  std::int64_t admit() {
    const std::scoped_lock lock(mutex_);
    return *running_.insert(++last_ticket_).first;
  }

  void release(std::int64_t ticket) {
    const std::scoped_lock lock(mutex_);
    running_.erase(ticket);
    while (sweep()) {  // The children of a killed orphan are orphans in their turn.
    }
  }

 private:
  bool sweep() {
    std::map<pid_t, std::int64_t> spared;
    bool reaped = false;
    for (const pid_t child : children_of(first_thread_)) {
      if (inherited_.contains(child) || getsid(child) == getsid(0)) continue;  // No program is in our session.
      const std::int64_t seen_at = seen_at_.try_emplace(child, last_ticket_).first->second;
      if (!running_.empty() && *running_.begin() <= seen_at) {
        spared.emplace(child, seen_at);
      } else if (kill(child, SIGKILL) == 0) {
        kill(-child, SIGKILL);  // Its group too, if it leads one.
        reaped |= waitpid(child, nullptr, 0) == child;
      }
    }
    seen_at_ = std::move(spared);
    return reaped;
  }

  const std::filesystem::path first_thread_ = fmt::format("/proc/self/task/{}", getpid());
  std::set<pid_t> inherited_;  // From a shell that became gridcheck, such as the `tee` of `2> >(tee log)`.
  std::mutex mutex_;
  std::int64_t last_ticket_ = 0;
  std::set<std::int64_t> running_;
  std::map<pid_t, std::int64_t> seen_at_;  // The last ticket that had been issued when an orphan was first seen.
};

OrphanReaper& reaper() {
  static OrphanReaper only;
  return only;
}

}  // namespace

OrphanGuard::OrphanGuard() : ticket_(reaper().admit()) {}

OrphanGuard::~OrphanGuard() { reaper().release(ticket_); }

}  // namespace gridcheck::cli
