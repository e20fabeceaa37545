// The processes that programs start, which may leave their group, their session and their parent.
#pragma once

#include <cstdint>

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

}  // namespace gridcheck::cli
