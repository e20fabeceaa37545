#include "cli/programs/folder_copy.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include <fmt/format.h>
#include <unistd.h>

#include "harness/system/files.hpp"
#include "harness/system/scratch_folder.hpp"
#include "problems/messages.hpp"

namespace gridcheck::cli {
namespace {

constexpr int most_entries = 5000;

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// Folders of tools, which are large and often know their own place.
bool belongs_to_a_tool(const fs::path& folder) {
  const std::string name = folder.filename().string();
  std::error_code ignored;
  return name == ".git" || name == "node_modules" || fs::exists(folder / "pyvenv.cfg", ignored);
}

/// A device, a setting of the kernel, or a program such as an interpreter.
bool is_no_data(const fs::path& path) {
  std::error_code error;
  return fs::is_other(path, error) || lies_in(path, "/proc") || lies_in(path, "/sys") ||
         (fs::is_regular_file(path, error) && access(path.c_str(), X_OK) == 0);
}

class FolderCopy {
 public:
  FolderCopy(fs::path base, fs::path real_root) : base_(std::move(base)), real_root_(std::move(real_root)) {}

  fs::path copy_of(const fs::path& real) const { return base_ / real.relative_path(); }

  /// Makes `folder`, and each folder above it, a folder of our own.
  void open(const fs::path& folder) {
    if (!opened_.insert(folder).second) return;
    if (folder.has_relative_path()) open(folder.parent_path());
    fs::create_directories(copy_of(folder));
  }

  /// Copies the files in `folder`, and those in the folders within it, nearest first, as far as the budget goes.
  void copy(const fs::path& folder, bool with_inner_folders) {
    for (std::deque<fs::path> queue{folder}; !queue.empty() && entries_left_ > 0; queue.pop_front()) {
      const fs::path next = queue.front();
      if (with_inner_folders && !searched_.insert(next).second) continue;
      open(next);
      for (const fs::directory_entry& entry : entries_of(next)) {
        if (seen_.insert(entry).second && --entries_left_ < 0) break;
        std::error_code error;
        const fs::path real = entry.is_symlink(error) ? follow(entry) : entry.path();
        if (!fs::is_directory(real, error)) {
          copy_if_small(real);
        } else if (with_inner_folders && !belongs_to_a_tool(real) && !is_scratch(real)) {
          queue.push_back(real);
        }
      }
    }
  }

  /// Sets a small budget, for folders that are less likely to be the program's.
  void economize() {
    entries_left_ = 300;
    bytes_left_ = 4 << 20;
  }

  /// Links all that the opened folders still lack.
  void link_the_rest() {
    for (const fs::path& folder : opened_) {
      for (const fs::directory_entry& entry : entries_of(folder)) {
        std::error_code already_there;
        if (entry.is_symlink(already_there) && !links_.contains(entry)) links_.emplace(entry, linked(target_of(entry)));
        if (!links_.contains(entry)) fs::create_symlink(linked(entry), copy_of(entry), already_there);
      }
    }
    std::error_code already_there;
    for (const auto& [link, target] : links_) fs::create_symlink(target, copy_of(link), already_there);
  }

 private:
  static std::set<fs::directory_entry> entries_of(const fs::path& folder) {
    std::set<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) entries.insert(*entry);
    return entries;
  }

  static bool is_scratch(const fs::path& folder) { return ScratchFolder::is_name(folder.filename()); }

  /// Where `link` ends, even if nothing is there yet.
  static fs::path target_of(fs::path link) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links && fs::is_symlink(link, error); ++i)
      link = link.parent_path() / fs::read_symlink(link, error);
    const fs::path target = fs::weakly_canonical(link, error);
    return error ? link : target;
  }

  fs::path linked(const fs::path& real) const { return real_root_ / real.relative_path(); }

  /// Makes the copy of `link` lead to the copy of its target, and gives the real target.
  fs::path follow(const fs::path& link) {
    fs::path target = target_of(link);
    std::error_code error;
    if (!fs::is_directory(target.parent_path(), error) || is_no_data(target)) return {};
    open(target.parent_path());
    links_.emplace(link, copy_of(target));
    return target;
  }

  void copy_if_small(const fs::path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error || size > bytes_left_ / 2) return;
    if (fs::copy_file(file, copy_of(file), error)) bytes_left_ -= size;
    if (!error) fs::last_write_time(copy_of(file), fs::last_write_time(file, error), error);  // Build tools go by it.
  }

  fs::path base_;
  fs::path real_root_;
  std::set<fs::path> opened_;
  std::set<fs::path> searched_;         // With the folders within them.
  std::set<fs::path> seen_;             // Charged to the budget.
  std::map<fs::path, fs::path> links_;  // From a real link to the target of its copy. They are made last.
  int entries_left_ = most_entries;
  std::uintmax_t bytes_left_ = 64 << 20;
};

}  // namespace

void require_valid_input_file(const fs::path& input) {
  const std::string name = printable(input.string());
  if (input.is_absolute()) {
    throw InputError(fmt::format("--input-file {}: give the path from the current folder, or use {{}}", name));
  }
  std::error_code ignored;
  if (!input.has_filename() || input.filename() == "." || input.filename() == ".." || fs::is_directory(input, ignored))
    throw InputError(fmt::format("--input-file needs the name of a file, not '{}'", name));
}

std::optional<fs::path> link_that_escapes() {
  constexpr int most_looked_at = 100'000;
  std::optional<fs::path> found;
  std::error_code error;
  int entries = 0;
  for (fs::recursive_directory_iterator entry(".", fs::directory_options::skip_permission_denied, error), end;
       entry != end && ++entries < most_looked_at; entry.increment(error)) {
    if (!entry->is_symlink(error) || !fs::read_symlink(*entry, error).is_absolute() || is_no_data(*entry)) continue;
    found = entry->path().lexically_normal();
    for (fs::path above = found->parent_path(); !above.empty(); above = above.parent_path()) {
      if (belongs_to_a_tool(above)) return found;
    }
  }
  return entries > most_entries ? found : std::nullopt;
}

PrivateFolder make_private_folder(const fs::path& base, const fs::path& real_root, const fs::path& input,
                                  std::vector<std::string> command) {
  const fs::path here = fs::current_path();
  const fs::path real_input = (here / input).lexically_normal();
  fs::path project = here;
  while (!lies_in(real_input, project)) project = project.parent_path();

  FolderCopy mirror(base, real_root);
  mirror.open(here);
  mirror.open(real_input.parent_path());
  std::set<fs::path> homes;  // Of the files that the command names.
  for (std::string& word : command) {
    std::error_code error;
    const fs::path named = here / word;
    const fs::path file = fs::canonical(named.parent_path(), error) / named.filename();
    if (error || !lies_in(file, project) || (file != real_input && !fs::is_regular_file(file, error))) continue;
    if (file != real_input && fs::is_symlink(file, error)) continue;  // An interpreter, most likely.
    mirror.open(file.parent_path());
    fs::copy_file(file, mirror.copy_of(file), error);
    homes.insert(file.parent_path());
    if (word.starts_with('/')) word = mirror.copy_of(file).string();
  }
  homes.insert(here);
  for (const fs::path& home : homes) mirror.copy(home, false);
  mirror.copy(real_input.parent_path(), false);
  for (const fs::path& home : homes) mirror.copy(home, true);
  mirror.economize();
  for (const fs::path& above : {here.parent_path(), here.parent_path().parent_path()}) {
    if (above.has_relative_path()) mirror.copy(above, true);
  }
  mirror.link_the_rest();
  fs::remove(mirror.copy_of(real_input));
  return {mirror.copy_of(here), mirror.copy_of(real_input), std::move(command)};
}

}  // namespace gridcheck::cli
