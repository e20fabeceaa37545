#include "fuzz/driver/corpus.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "fuzz/driver/libfuzzer_process.hpp"
#include "harness/system/interrupt.hpp"
#include "harness/system/scratch_folder.hpp"

namespace gridcheck::fuzz {
namespace {

/// libFuzzer's merge starts itself again through a shell, and quotes nothing. So it is given paths that need no quotes.
class PlainPath {
 public:
  explicit PlainPath(const fs::path& path) : descriptor_(open(path.c_str(), O_PATH | O_CLOEXEC)) {}
  std::string text() const { return fmt::format("/proc/{}/fd/{}", getpid(), descriptor_.get()); }

 private:
  Descriptor descriptor_;
};

/// libFuzzer names an input by its SHA-1.
bool was_named_by_a_fuzzer(const std::string& name, const Target& target) {
  const auto is_made_of = [&](std::size_t from, const char* digits) {
    return name.find_first_not_of(digits, from) == std::string::npos;
  };
  const std::string seed = fmt::format("seed-{}-", target.name());
  return (name.size() == 40 && is_made_of(0, "0123456789abcdef")) ||
         (name.starts_with(seed) && is_made_of(seed.size(), "0123456789"));
}

/// Whether a control file, which begins with the number of inputs, has a line of features for each.
bool lists_every_result(const fs::path& control) {
  if (!fs::exists(control)) return false;
  std::istringstream lines(read_file(control));
  std::int64_t left = 0;
  if (!(lines >> left) || left == 0) return false;
  for (std::string line; std::getline(lines, line);) left -= line.starts_with("FT ") ? 1 : 0;
  return left == 0;
}

}  // namespace

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

void write_seeds(const Target& target, const fs::path& folder) {
  make_folder(folder);
  int number = 0;
  for (const std::string& seed : target.seeds()) {
    const fs::path file = folder / fmt::format("seed-{}-{}", target.name(), ++number);
    if (!fs::exists(fs::symlink_status(file))) write_file(file, seed);
  }
}

bool prune_corpus(const Request& request, const Target& target, const fs::path& corpus, const fs::path& log) {
  const std::vector<fs::path> before = files_in(corpus);
  const ScratchFolder scratch;
  make_folder(scratch.path() / "kept");
  const PlainPath work(scratch.path());
  const PlainPath inputs(corpus);
  Request plain = request;
  plain.program = fmt::format("/proc/{}/exe", getpid());
  Engine merger(plain, target,
                {"-merge=1", fmt::format("-merge_control_file={}/control", work.text()),
                 fmt::format("-artifact_prefix={}/", work.text()), work.text() + "/kept", inputs.text() + "/"},
                log);
  // It ends with status 0 even if it has run nothing, and does not notice a full disk.
  if (wait_for({&merger, 1}) != nullptr || interrupted() || !lists_every_result(scratch.path() / "control"))
    return false;
  std::set<std::string> kept;
  for (const fs::path& file : files_in(scratch.path() / "kept")) kept.insert(read_file(file));
  if (kept.empty() || std::ssize(kept) != stats_of(read_file(log)).kept_inputs) return false;

  std::vector<fs::path> needless;
  for (const fs::path& file : before) {
    if (!fs::exists(file)) return false;  // Another run is pruning it.
    const std::string input = read_file(file);
    const bool was_run_whole = input.size() <= target.longest_input();
    if (!was_run_whole) kept.erase(input.substr(0, target.longest_input()));
    if (was_run_whole && kept.erase(input) == 0 && was_named_by_a_fuzzer(file.filename(), target))
      needless.push_back(file);
  }
  if (!kept.empty()) return false;  // What it kept is not what it was given.
  for (const fs::path& file : needless) fs::remove(file);
  return true;
}

}  // namespace gridcheck::fuzz
