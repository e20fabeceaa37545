// A solver that the user trusts, in place of the oracles. With it, gridcheck needs to know nothing of the rules.
#pragma once

#include "harness/run/subject.hpp"

namespace gridcheck {

/// `subject`, with the answer of `oracle` in each outcome. The oracle is asked first, and where it fails the grid is
/// skipped. A runner throws an InputError once it is plain that the oracle answers nothing.
Subject with_oracle(Subject subject, Subject oracle);

/// The error for a grid that the user has named, and that was skipped.
InputError oracle_failed(const Subject& subject, const Outcome& skipped, std::string_view on);

}  // namespace gridcheck
