// Calling a function in a child process, so that a crash or a hang is an outcome like any other.
#pragma once

#include "properties/check/subject.hpp"

namespace gridcheck {

/// A runner that hands each instance to a child, which calls a runner from `start`. Not for use in a worker thread.
Runner isolated(std::function<Runner()> start);

}  // namespace gridcheck
