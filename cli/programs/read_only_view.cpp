#include "cli/programs/read_only_view.hpp"

#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <sys/mount.h>
#include <unistd.h>

#include "harness/system/child_process.hpp"
#include "harness/system/scratch_folder.hpp"

namespace gridcheck::cli {
namespace {

// From <linux/mount.h>, which clashes with <sys/mount.h> in some releases of glibc. The numbers are the same
// everywhere.
constexpr long open_tree_call = 428;
constexpr long move_mount_call = 429;
constexpr long mount_setattr_call = 442;
constexpr unsigned clone_the_tree = 1;
constexpr unsigned with_inner_mounts = 0x8000;
constexpr unsigned from_the_descriptor = 4;

struct MountAttributes {
  std::uint64_t set = 1;  // Read-only.
  std::uint64_t clear = 0;
  std::uint64_t propagation = 0;
  std::uint64_t user_namespace = 0;
};

bool write_setting(const char* file, std::string_view text) {
  const Descriptor setting(open(file, O_WRONLY | O_CLOEXEC));
  return write(setting.get(), text.data(), text.size()) == std::ssize(text);
}

}  // namespace

ReadOnlyView::ReadOnlyView(fs::path folder)
    : folder_(std::move(folder)),
      user_map_(fmt::format("{0} {0} 1", geteuid())),
      group_map_(fmt::format("{0} {0} 1", getegid())) {}

bool ReadOnlyView::is_possible() {
  static const bool possible = [] {
    const ScratchFolder scratch;
    const ReadOnlyView view(scratch.path());
    ChildProcess trial([&] { _exit(view.enter() ? 0 : 1); });
    while (!trial.status()) std::this_thread::sleep_for(std::chrono::microseconds(200));
    return trial.status() == 0;
  }();
  return possible;
}

bool ReadOnlyView::enter() const {
  const bool has_namespace =
      unshare(CLONE_NEWNS) == 0 ||
      (unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && write_setting("/proc/self/setgroups", "deny") &&
       write_setting("/proc/self/uid_map", user_map_) && write_setting("/proc/self/gid_map", group_map_));
  // The folder will be removed with all that is in it. So the view must reach no other namespace, and is read-only
  // before it is attached.
  if (!has_namespace || mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0) return false;
  const Descriptor tree(
      static_cast<int>(syscall(open_tree_call, AT_FDCWD, "/", clone_the_tree | with_inner_mounts | O_CLOEXEC)));
  const MountAttributes read_only;
  return tree.get() >= 0 &&
         syscall(mount_setattr_call, tree.get(), "", AT_EMPTY_PATH | with_inner_mounts, &read_only, sizeof read_only) ==
             0 &&
         syscall(move_mount_call, tree.get(), "", AT_FDCWD, folder_.c_str(), from_the_descriptor) == 0;
}

}  // namespace gridcheck::cli
