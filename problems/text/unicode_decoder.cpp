#include "problems/text/unicode_decoder.hpp"

#include <algorithm>
#include <array>

#include "problems/text/characters.hpp"

namespace gridcheck {
namespace {

struct Lookalike {
  std::string_view spelling;
  std::string_view plain;
};

constexpr std::array<Lookalike, 17> lookalikes{{
    {"\u00a0", " "},
    {"\u2002", " "},
    {"\u2003", " "},
    {"\u2007", " "},
    {"\u2009", " "},
    {"\u202f", " "},
    {"\u3000", " "},
    {"\xa0", " "},  // The last is Latin-1's non-breaking space.
    {"\u2212", "-"},
    {"\u2012", "-"},
    {"\u2013", "-"},
    {"\u2018", "'"},
    {"\u2019", "'"},
    {"\u201c", "\""},
    {"\u201d", "\""},
    {"\ufeff", ""},
    {"\u200b", ""},
}};

constexpr std::size_t longest_character = 4;

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }

/// Has no early exit, so that it compiles to vector code.
bool all_ascii(std::string_view bytes) {
  char bits = 0;
  for (const char c : bytes) bits = static_cast<char>(bits | c);
  return is_ascii(bits);
}

/// Appends the plain form of the character that `rest` begins with, and returns the length of that character.
std::size_t append_plain(std::string_view rest, std::string& text) {
  if (is_ascii(rest[0])) {
    text += rest[0];
    return 1;
  }
  for (const auto& [spelling, plain] : lookalikes) {
    if (!rest.starts_with(spelling)) continue;
    text += plain;
    return spelling.size();
  }
  const std::string_view tail = rest.substr(1, longest_character - 1);
  const std::size_t length = 1 + (std::ranges::find_if_not(tail, continues_character) - tail.begin());
  text += rest.substr(0, length);
  return length;
}

}  // namespace

void Decoder::transcode(std::string_view bytes) {
  utf16_ += bytes;
  const bool big = encoding_ == Encoding::utf16_big;
  const auto put = [&](unsigned byte) { utf8_ += static_cast<char>(byte); };
  std::size_t at = 0;
  for (; at + 1 < utf16_.size(); at += 2) {
    const unsigned high = static_cast<unsigned char>(utf16_[at + (big ? 0 : 1)]);
    const unsigned unit = high << 8 | static_cast<unsigned char>(utf16_[at + (big ? 1 : 0)]);
    // Surrogates are not paired: what they spell is no cell, so it is only ever quoted, as escapes.
    if (unit >= 0x800) put(0xe0 | unit >> 12);
    if (unit >= 0x80) put(unit >= 0x800 ? 0x80 | (unit >> 6 & 0x3f) : 0xc0 | unit >> 6);
    put(unit >= 0x80 ? 0x80 | (unit & 0x3f) : unit);
  }
  utf16_.erase(0, at);
  if (bytes.empty() && !utf16_.empty()) utf8_ += "\ufffd";  // The file was cut in the middle of a character.
}

void Decoder::decode(std::string_view bytes, std::string& text) {
  if (encoding_ == Encoding::unknown) {
    encoding_ = bytes.starts_with("\xff\xfe")   ? Encoding::utf16_little
                : bytes.starts_with("\xfe\xff") ? Encoding::utf16_big
                                                : Encoding::utf8;
  }
  if (encoding_ == Encoding::utf8) {
    utf8_ += bytes;
  } else {
    transcode(bytes);
  }
  std::string_view rest = utf8_;
  if (all_ascii(rest)) {
    text += rest;
    rest = {};
  }
  const std::size_t held_back = bytes.empty() ? 0 : longest_character - 1;
  while (rest.size() > held_back || (!rest.empty() && is_ascii(rest[0]))) rest.remove_prefix(append_plain(rest, text));
  utf8_.erase(0, utf8_.size() - rest.size());
}

}  // namespace gridcheck
