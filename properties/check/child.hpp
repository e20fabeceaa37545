// Child processes that run our own code, and the memory and descriptors that connect us with them.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>

#include <sys/types.h>

namespace gridcheck {

/// Throws an InputError that gives `errno` as the cause.
[[noreturn]] void throw_system_error(const char* doing);

/// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  int get() const { return fd_; }

 private:
  int fd_;
};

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

/// A copy of this process that runs `body` and ends. It never outlives its object, or the thread that made it.
///
/// The copy has one thread, and a lock that another held stays locked in it. So never make one while workers run.
class Child {
 public:
  /// The child's standard output is discarded. Its standard error goes to `errors_fd`, or is discarded too.
  explicit Child(const std::function<void()>& body, int errors_fd = -1);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  /// Its status from `waitpid`, once it has ended.
  std::optional<int> status();

  /// Kills it unless it has ended, and gives its status.
  int stop();

 private:
  pid_t pid_;
  std::optional<int> status_;
};

}  // namespace gridcheck
