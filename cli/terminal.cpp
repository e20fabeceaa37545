#include "cli/terminal.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <unistd.h>

#include "gridcheck/problem.hpp"
#include "problems/wording.hpp"

namespace gridcheck::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

bool put(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

InputError cannot_write(const std::string& place) {
  return InputError{place + ": cannot write: " + std::generic_category().message(errno)};
}

}  // namespace

void print(std::string_view text) {
  if (put(stdout, text)) return;
  if (errno == EPIPE) throw OutputClosed{};
  throw cannot_write("standard output");
}

void print_note(std::string_view note) { put(stderr, "note: " + std::string(note) + "\n"); }

void write_file(const std::string& path, std::string_view text) {
  const std::string place = printable(path);
  std::FILE* file = std::fopen(path.c_str(), "w");
  if (file == nullptr) throw cannot_write(place);
  const bool written = put(file, text);
  if (std::fclose(file) != 0 || !written) throw cannot_write(place);
}

ProgressLine::ProgressLine() {
  const char* kind = std::getenv("TERM");
  on_terminal_ = isatty(STDERR_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

ProgressLine::~ProgressLine() {
  if (on_terminal_ && shown_) put(stderr, erase_line);
}

bool ProgressLine::due(bool even_in_a_log) const {
  const auto interval = std::chrono::milliseconds(on_terminal_ ? 100 : 5000);
  return (on_terminal_ || even_in_a_log) && std::chrono::steady_clock::now() - last_ > interval;
}

void ProgressLine::show(std::string_view text) {
  put(stderr, on_terminal_ ? std::string(erase_line) + std::string(text) : std::string(text) + "\n");
  shown_ = true;
  last_ = std::chrono::steady_clock::now();
}

}  // namespace gridcheck::cli
