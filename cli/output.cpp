#include "cli/output.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#include <unistd.h>

#include "gridcheck/problem.hpp"

namespace gridcheck::cli {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

bool put(std::FILE* stream, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

}  // namespace

void print(std::string_view text) {
  if (put(stdout, text)) return;
  if (errno == EPIPE) throw OutputClosed{};
  throw InputError("standard output: cannot write: " + std::generic_category().message(errno));
}

void print_note(std::string_view note) { put(stderr, "note: " + std::string(note) + "\n"); }

ProgressLine::ProgressLine() {
  const char* kind = std::getenv("TERM");
  on_terminal_ = isatty(STDERR_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

ProgressLine::~ProgressLine() {
  if (on_terminal_ && shown_) put(stderr, erase_line);
}

bool ProgressLine::due(bool even_in_a_log) const {
  const auto interval = std::chrono::milliseconds(on_terminal_ ? 100 : 5000);
  return (on_terminal_ || even_in_a_log) && Clock::now() - last_ > interval;
}

void ProgressLine::show(std::string_view text) {
  put(stderr, on_terminal_ ? std::string(erase_line) + std::string(text) : std::string(text) + "\n");
  shown_ = true;
  last_ = Clock::now();
}

}  // namespace gridcheck::cli
