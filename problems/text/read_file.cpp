#include "problems/text/read_file.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/format.h>
#include <sys/stat.h>

#include "problems/messages.hpp"
#include "problems/text/limits.hpp"
#include "problems/text/reading.hpp"

namespace gridcheck {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

InputError unreadable(std::string_view name) {
  return InputError{fmt::format("{}: cannot be read: {}", name, std::generic_category().message(errno))};
}

}  // namespace

Instance read_grid_file(const Problem& problem, const std::string& path, const Format& format,
                        std::vector<std::string>* notes) {
  const bool standard_input = path == "-";
  const std::string name = standard_input ? "<stdin>" : printable(path);
  const std::unique_ptr<std::FILE, Close> opened(standard_input ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* const file = standard_input ? stdin : opened.get();
  struct stat status {};
  if (file == nullptr || fstat(fileno(file), &status) != 0) throw unreadable(name);
  if (S_ISDIR(status.st_mode)) throw InputError(fmt::format("{}: this is a folder (a directory), not a file", name));
  if (status.st_size > byte_limit) {
    throw InputError(fmt::format("{}: past the limit of {} of input", name, counted(byte_limit, "byte")));
  }

  std::string chunk(chunk_size, '\0');
  const auto next_chunk = [&] {
    // A terminal gives its end of input only once, and would wait for another.
    const std::size_t size = std::feof(file) != 0 ? 0 : std::fread(chunk.data(), 1, chunk.size(), file);
    if (std::ferror(file) != 0) throw unreadable(name);
    return std::string_view(chunk).substr(0, size);
  };
  return read_grid(problem, name, next_chunk, format, notes);
}

}  // namespace gridcheck
