// A private copy of the user's folder, in which a program finds our grid in place of its input file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace gridcheck::cli {

struct PrivateFolder {
  std::filesystem::path folder;      ///< The copy of the current folder.
  std::filesystem::path input;       ///< Where the grid belongs. Nothing is there yet.
  std::vector<std::string> command;  ///< With absolute paths turned to their copies.
};

/// Throws an InputError unless `input` can be the value of `--input-file`.
void require_valid_input_file(const std::filesystem::path& input);

/// An absolute link in a part of the current folder that may not be copied. It leads out of a read-only view.
std::optional<std::filesystem::path> link_that_escapes();

/// Builds it under `base`, where the copy of `/home/me` is `base/home/me`.
///
/// Files near the program are copies. Links would lead a script that resolves its own path back to the real input,
/// and would not take its writes. What is far away or large is linked all the same, to its place under `real_root`.
PrivateFolder make_private_folder(const std::filesystem::path& base, const std::filesystem::path& real_root,
                                  const std::filesystem::path& input, std::vector<std::string> command);

}  // namespace gridcheck::cli
