// Child processes, and the memory that we share with those that run our own code.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

#include <sys/types.h>

#include "harness/system/files.hpp"

namespace gridcheck {

/// Zeroed memory that children forked later see too.
std::shared_ptr<void> map_shared(std::size_t bytes);

/// `count` objects in such memory.
template <class Item>
std::shared_ptr<Item[]> make_shared_with_children(std::size_t count) {
  static_assert(std::is_trivially_destructible_v<Item>);
  const std::shared_ptr<void> memory = map_shared(count * sizeof(Item));
  auto* items = static_cast<Item*>(memory.get());
  std::uninitialized_default_construct_n(items, count);
  return {memory, items};
}

/// Opens /dev/null in place of a standard stream that is closed. Otherwise a pipe or a file of ours would get its
/// number, and be replaced or written to by mistake.
void fill_closed_standard_streams();

/// Stands for the status of a child that was reaped behind our back, as happens where SIGCHLD is ignored.
inline constexpr int lost_status = -1;

/// For a new child: gives it these standard streams, and makes it die with its parent's thread and dump no core.
/// It makes nothing but system calls, so it is safe after vfork.
void prepare_child(const std::array<int, 3>& streams);

/// It never outlives its object.
class ChildProcess {
 public:
  /// A copy of this process that runs `body` and ends. Its standard output is discarded. Its standard error goes to
  /// `errors_fd`, or is discarded too.
  ///
  /// The copy has one thread, and a lock that another held stays locked in it. So never make one while workers run.
  explicit ChildProcess(const std::function<void()>& body, int errors_fd = -1);

  /// Takes charge of a child that leads a process group. The whole group ends with it.
  explicit ChildProcess(pid_t leader) : pid_(leader), leads_group_(true) {}

  ~ChildProcess() { stop(); }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  pid_t pid() const { return pid_; }

  /// Its status from `waitpid`, or `lost_status`, once it has ended.
  std::optional<int> status() { return status_ || has_ended() ? std::optional{stop()} : std::nullopt; }

  /// Kills it unless it has ended, and gives its status.
  int stop();

 private:
  bool has_ended() const;

  pid_t pid_;
  bool leads_group_ = false;
  std::optional<int> status_;
};

}  // namespace gridcheck
