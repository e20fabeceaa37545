// One stretch of fuzzing on one target: workers that share a corpus, which is merged afterwards.
#pragma once

#include "fuzz/driver/libfuzzer_process.hpp"

namespace gridcheck::fuzz {

struct Campaign {
  EngineStats stats;  ///< Of all the workers.
  Seconds took{};
  Seconds processor_time{};
  std::int64_t corpus_size = 0;
  std::filesystem::path failed_log{};  ///< Of the worker that failed, if one did.
};

/// Keeps the corpus, the logs and the artifacts in `fuzz/TARGET` under the request's `save_dir`.
Campaign run_campaign(const Request& request, const Target& target, std::optional<Seconds> time);

}  // namespace gridcheck::fuzz
