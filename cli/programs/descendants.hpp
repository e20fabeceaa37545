// The processes that programs start, which may leave their group, their session and their parent.
#pragma once

#include <cstdint>

#include <sys/types.h>

namespace gridcheck::cli {

/// Held for as long as a program runs. This process adopts whatever programs leave behind, and kills each orphan as
/// soon as every program that could have started it has ended.
class OrphanGuard {
 public:
  OrphanGuard();
  ~OrphanGuard();
  OrphanGuard(const OrphanGuard&) = delete;
  OrphanGuard& operator=(const OrphanGuard&) = delete;

 private:
  std::int64_t ticket_;
};

/// The bytes of memory in use by `process` and all that it has started. Pages that they share count for each.
std::int64_t resident_bytes(pid_t process);

}  // namespace gridcheck::cli
