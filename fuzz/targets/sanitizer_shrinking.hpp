// Shrinking under the sanitizers, which slow each call tenfold and take a second to write a report.
#pragma once

#include "harness/run/subject.hpp"

namespace gridcheck::fuzz {

/// For a child process: from now on it dies of what ASan finds without a word.
void silence_asan();

/// An isolated subject that is so silenced, with a smaller budget of calls.
Subject for_shrinking(Subject subject, Verdict verdict);

}  // namespace gridcheck::fuzz
