// A private likeness of the user's folder, in which a program finds our grid in place of its input file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gridcheck::cli {

struct StandIn {
  std::filesystem::path folder;      ///< The likeness of the current folder.
  std::filesystem::path input;       ///< Where the grid belongs. Nothing is there yet.
  std::vector<std::string> command;  ///< With absolute paths turned to their likenesses.
};

/// Throws an InputError unless `input` can be the value of `--input-file`.
void require_valid_input_file(const std::filesystem::path& input);

/// Builds a stand-in under `base`, where the likeness of `/home/me` is `base/home/me`.
///
/// Files near the program are copies. Links would lead a script that resolves its own path back to the real input,
/// and let a program write to the real files. What is far away or large is linked all the same.
StandIn make_stand_in(const std::filesystem::path& base, const std::filesystem::path& input,
                      std::vector<std::string> command);

}  // namespace gridcheck::cli
