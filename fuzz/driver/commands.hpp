// What a fuzzer does beyond libFuzzer's own work.
#pragma once

#include "fuzz/driver/request.hpp"

namespace gridcheck::fuzz {

/// As the gridcheck program's.
enum class Exit { passed = 0, finding = 1, wrong_call = 2, oracles_disagree = 3, interrupted = 130 };

Exit serve(const Request& request);

}  // namespace gridcheck::fuzz
