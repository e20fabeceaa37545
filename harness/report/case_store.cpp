#include "harness/report/case_store.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <thread>

#include <fmt/format.h>
#include <unistd.h>

#include "harness/generate/random.hpp"
#include "harness/system/files.hpp"
#include "problems/rules.hpp"
#include "problems/text/format.hpp"

namespace gridcheck {
namespace {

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
  try {
    write_file(draft, text, true);
    if (rename(draft.c_str(), file.c_str()) != 0) throw error_at(file, std::generic_category().message(errno));
  } catch (const InputError&) {
    unlink(draft.c_str());
    throw;
  }
}

/// What follows `"name":` near the beginning of a JSON file, if it is there.
std::optional<std::string> after_early_field(const fs::path& file, std::string_view name) {
  std::error_code error;
  if (!fs::is_regular_file(file, error)) return std::nullopt;
  std::string beginning(80, ' ');
  std::ifstream(file, std::ios::binary).read(beginning.data(), std::ssize(beginning));
  const std::string key = fmt::format("\"{}\":", name);
  const std::size_t at = beginning.find(key);
  return at == std::string::npos ? std::nullopt : std::optional{beginning.substr(at + key.size())};
}

}  // namespace

fs::path save_case(const CaseFile& saved, const fs::path& folder) {
  std::error_code error;
  make_folder(folder);
  for (int attempt = 0;; ++attempt) {
    fs::path file = folder / file_name(saved, attempt);
    if (!fs::exists(fs::symlink_status(file, error))) {
      write_atomically(file, case_to_json(saved));
      return file;
    }
    if (holds(file, saved)) return file;
  }
}

fs::path save_beside(const fs::path& case_file, std::string_view text) {
  std::error_code error;
  for (int attempt = 1;; ++attempt) {
    fs::path file = fs::path(case_file).replace_extension(attempt == 1 ? "txt" : fmt::format("{}.txt", attempt));
    if (!fs::exists(fs::symlink_status(file, error))) write_atomically(file, text);
    if (fs::is_regular_file(file, error) && read_file(file) == text) return file;
  }
}

std::int64_t cells_announced_by(const fs::path& file) {
  return std::strtoll(after_early_field(file, "cell_count").value_or("").c_str(), nullptr, 10);
}

bool looks_like_a_case_file(const fs::path& file) { return after_early_field(file, "version").has_value(); }

CaseFile load_case(const fs::path& file) {
  const std::string text = read_file(file);
  try {
    return case_from_json(text);
  } catch (const InputError& damage) {
    throw error_at(file, damage.what());
  }
}

void require_valid(const Problem& problem, const CaseFile& saved, const fs::path& file) {
  try {
    require_valid(problem, saved.format);
    require_valid(problem, saved.instance);
    for (const Instance& earlier : saved.earlier) require_valid(problem, earlier);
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
