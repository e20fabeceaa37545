#include "properties/artifacts/artifact.hpp"

#include <fstream>
#include <sstream>

#include <fmt/format.h>

#include "problems/wording.hpp"
#include "properties/artifacts/encoding.hpp"
#include "properties/check/case_store.hpp"
#include "properties/check/child.hpp"

namespace gridcheck {

namespace fs = std::filesystem;

std::string read_bytes(const fs::path& file) {
  const std::string name = printable(file.string());
  if (std::error_code error; !fs::is_regular_file(file, error)) {
    throw InputError(fmt::format("{}: {}", name, error ? error.message() : "this is not an ordinary file"));
  }
  std::ifstream in(file, std::ios::binary);
  if (!in) throw_system_error(("read " + name).c_str());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return std::move(bytes).str();
}

void write_bytes(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;  // The file will not open then.
  fs::create_directories(file.parent_path(), ignored);
  std::ofstream out(file, std::ios::binary);
  if (!(out << bytes << std::flush)) throw_system_error(("write " + printable(file.string())).c_str());
}

void require_known_encoding(std::string_view bytes, const fs::path& file) {
  const int version = label_of(bytes).value_or(Label{}).version;
  if (version <= encoding_version) return;
  throw InputError(
      fmt::format("{}: the input has encoding version {}, and this gridcheck reads up to {}: use a newer release",
                  printable(file.string()), version, encoding_version));
}

CaseFile load_case_or_artifact(const fs::path& file) {
  const std::string bytes = read_bytes(file);
  const std::optional<Label> label = label_of(bytes);
  if (!label) return load_case(file);
  require_known_encoding(bytes, file);
  if (label->problem.empty()) {
    throw InputError(printable(file.string()) + ": the problem is not built in, so replay this with its own fuzzer");
  }
  const Instance instance = decode(problem(label->problem), bytes);
  return {.problem = std::string(label->problem),
          .solver = label->own_solvers ? "all" : "",
          .built_in = label->own_solvers,
          .instance = instance,
          .first_found = instance};
}

}  // namespace gridcheck
