#include "properties/check/case_store.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "problems/rules.hpp"
#include "problems/text/format.hpp"
#include "problems/wording.hpp"
#include "properties/check/child.hpp"
#include "properties/generate/random.hpp"

namespace gridcheck {
namespace {

namespace fs = std::filesystem;

InputError error_at(const fs::path& path, std::string_view cause) {
  return InputError{fmt::format("{}: {}", printable(path.string()), cause)};
}

InputError last_error_at(const fs::path& path) { return error_at(path, std::generic_category().message(errno)); }

/// What makes two cases the same: not how they were found.
CaseFile essence(CaseFile saved) {
  saved.origin.clear();
  saved.first_found = {};
  return saved;
}

/// The same case gets the same name, so finding it again adds no file.
std::string file_name(const CaseFile& saved, int attempt) {
  std::string stem = saved.problem.substr(0, 64);
  std::ranges::replace_if(
      stem, [](unsigned char c) { return std::isalnum(c) == 0; }, '-');
  std::uint64_t hash = fingerprint(saved.instance) + attempt;
  for (const char c : saved.solver) hash = scramble(hash + c);
  return fmt::format("{}-{:06x}.json", stem, scramble(hash) & 0xffffff);
}

bool holds(const fs::path& file, const CaseFile& saved) {
  try {
    return essence(load_case(file)) == essence(case_from_json(case_to_json(saved)));
  } catch (const InputError&) {
    return false;
  }
}

void write_atomically(const fs::path& file, std::string_view text) {
  const fs::path draft =
      fmt::format("{}.{}-{:x}.part", file.string(), getpid(), std::hash<std::thread::id>{}(std::this_thread::get_id()));
  const Descriptor out(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (out.get() < 0) throw last_error_at(file);
  for (ssize_t written = 0; !text.empty() && (written = write(out.get(), text.data(), text.size())) > 0;)
    text.remove_prefix(written);
  if (text.empty() && fsync(out.get()) == 0 && rename(draft.c_str(), file.c_str()) == 0) return;
  const std::error_code cause(errno, std::generic_category());
  unlink(draft.c_str());
  throw error_at(file, cause.message());
}

}  // namespace

fs::path save_case(const CaseFile& saved, const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw error_at(folder, error.message());
  for (int attempt = 0;; ++attempt) {
    fs::path file = folder / file_name(saved, attempt);
    if (!fs::exists(fs::symlink_status(file, error))) {
      write_atomically(file, case_to_json(saved));
      return file;
    }
    if (holds(file, saved)) return file;
  }
}

CaseFile load_case(const fs::path& file) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (error) throw error_at(file, error.message());
  if (!fs::is_regular_file(status)) throw error_at(file, "a case file must be an ordinary file");
  std::ifstream in(file, std::ios::binary);
  if (!in) throw last_error_at(file);
  std::ostringstream text;
  text << in.rdbuf();
  try {
    return case_from_json(text.view());
  } catch (const InputError& damage) {
    throw error_at(file, damage.what());
  }
}

void require_valid(const Problem& problem, const CaseFile& saved, const fs::path& file) {
  try {
    require_valid(problem, saved.format);
    require_valid(problem, saved.instance);
    if (saved.earlier) require_valid(problem, *saved.earlier);
  } catch (const InputError& damage) {
    throw error_at(file, fmt::format("damaged case file: {}", damage.what()));
  }
}

std::vector<fs::path> case_files_at(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
    if (entry.path().extension() == ".json") files.push_back(entry.path());
  }
  if (error) throw error_at(path, error.message());
  std::ranges::sort(files);
  return files;
}

}  // namespace gridcheck
