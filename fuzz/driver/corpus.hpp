// The folder of inputs that a target's runs share and keep.
#pragma once

#include "fuzz/driver/arguments.hpp"

namespace gridcheck::fuzz {

/// The ordinary files in `folder`, in the order of their names.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// It replaces no file.
void write_seeds(const Target& target, const std::filesystem::path& folder);

/// Drops the inputs that reach nothing that smaller ones do not, but none that the user has named.
/// Returns false, and drops nothing, unless libFuzzer's merge is known to have run every input and kept its choice.
bool prune_corpus(const Request& request, const Target& target, const std::filesystem::path& corpus,
                  const std::filesystem::path& log);

}  // namespace gridcheck::fuzz
