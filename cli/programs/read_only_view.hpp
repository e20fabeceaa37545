// A second mount of the whole file system, read-only, that one program alone sees.
#pragma once

#include <filesystem>
#include <string>

namespace gridcheck::cli {

class ReadOnlyView {
 public:
  /// `folder` must be empty, and stays so for every other process.
  explicit ReadOnlyView(std::filesystem::path folder);

  /// Whether this system lets us make one. Containers and kernels before 5.12 mostly do not. It forks the first time.
  static bool is_possible();

  const std::filesystem::path& folder() const { return folder_; }

  /// Moves this process into a mount namespace that has the view. It makes nothing but system calls, so it is safe
  /// after vfork. On failure it returns false, with the cause in `errno`.
  bool enter() const;

 private:
  std::filesystem::path folder_;
  std::string user_map_;
  std::string group_map_;
};

}  // namespace gridcheck::cli
