// Shrinking under the sanitizers, which slow each call tenfold and take a second to write a report.
#pragma once

#include "properties/check/subject.hpp"

namespace gridcheck::fuzz {

/// An isolated subject with a smaller budget of calls, which dies of what ASan finds without a word.
Subject for_shrinking(Subject subject, Verdict verdict);

/// What `subject` itself writes as it crashes on `instance`, to make up for that silence.
std::string last_words(const Problem& problem, const Subject& subject, const Instance& instance,
                       const std::optional<Instance>& earlier = {});

}  // namespace gridcheck::fuzz
