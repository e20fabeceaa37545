#include "cli/programs/folder_copy.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include <fmt/format.h>

#include "harness/system/files.hpp"
#include "problems/messages.hpp"

namespace gridcheck::cli {
namespace {

bool lies_in(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// Folders of tools, which are large and often know their own place.
bool belongs_to_a_tool(const fs::path& folder) {
  const std::string name = folder.filename().string();
  std::error_code ignored;
  return name.starts_with('.') || name == "node_modules" || fs::exists(folder / "pyvenv.cfg", ignored);
}

class FolderCopy {
 public:
  explicit FolderCopy(fs::path base) : base_(std::move(base)) {}

  fs::path copy_of(const fs::path& real) const { return base_ / real.relative_path(); }

  /// Makes `folder`, and each folder above it, a folder of our own.
  void open(const fs::path& folder) {
    if (!opened_.insert(folder).second) return;
    if (folder.has_relative_path()) open(folder.parent_path());
    fs::create_directory(copy_of(folder));
  }

  /// Copies the files in `folder`, and those in the folders within it, nearest first, as far as the budget goes.
  void copy(const fs::path& folder, bool with_inner_folders) {
    for (std::deque<fs::path> queue{folder}; !queue.empty() && entries_left_ > 0; queue.pop_front()) {
      open(queue.front());
      for (const fs::directory_entry& entry : entries_of(queue.front())) {
        std::error_code error;
        if (--entries_left_ < 0 || entry.is_symlink(error)) continue;
        if (!entry.is_directory(error)) {
          copy_if_small(entry);
        } else if (with_inner_folders && !belongs_to_a_tool(entry) && entry != base_.parent_path()) {
          queue.push_back(entry);
        }
      }
    }
  }

  /// Links all that the opened folders still lack.
  void link_the_rest() const {
    for (const fs::path& folder : opened_) {
      for (const fs::directory_entry& entry : entries_of(folder)) {
        std::error_code already_there;
        fs::create_symlink(entry, copy_of(entry), already_there);
      }
    }
  }

 private:
  static std::set<fs::directory_entry> entries_of(const fs::path& folder) {
    std::set<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) entries.insert(*entry);
    return entries;
  }

  void copy_if_small(const fs::directory_entry& entry) {
    std::error_code error;
    const std::uintmax_t size = entry.file_size(error);
    if (error || size > bytes_left_ / 4) return;
    if (fs::copy_file(entry, copy_of(entry), error)) bytes_left_ -= size;
    if (!error) fs::last_write_time(copy_of(entry), entry.last_write_time(error), error);  // Build tools go by it.
  }

  fs::path base_;
  std::set<fs::path> opened_;
  int entries_left_ = 2000;
  std::uintmax_t bytes_left_ = 32 << 20;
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

PrivateFolder make_private_folder(const fs::path& base, const fs::path& input, std::vector<std::string> command) {
  const fs::path here = fs::current_path();
  const fs::path real_input = (here / input).lexically_normal();
  fs::path project = here;
  while (!lies_in(real_input, project)) project = project.parent_path();

  FolderCopy mirror(base);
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
  mirror.link_the_rest();
  fs::remove(mirror.copy_of(real_input));
  return {mirror.copy_of(here), mirror.copy_of(real_input), std::move(command)};
}

}  // namespace gridcheck::cli
