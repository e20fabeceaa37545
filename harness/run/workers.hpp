// The workers of a search, as threads or as processes. Their state lies in shared memory, and so outlives a crash.
#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <span>

#include "harness/run/outcome.hpp"
#include "harness/run/subject.hpp"
#include "harness/run/timing.hpp"
#include "harness/system/clock.hpp"
#include "problems/cell_values.hpp"

namespace gridcheck {

/// The cases of a shard are taken in turns, numbered from 0.
struct alignas(64) WorkQueue {
  std::atomic<std::int64_t> next{0};
  alignas(64) std::atomic<std::int64_t> first_failed{std::numeric_limits<std::int64_t>::max()};

  alignas(64) std::atomic<std::int64_t> proven_cells{16};  ///< The largest grid that a program has answered.

  void fail(std::int64_t turn) {
    for (std::int64_t known = first_failed; turn < known && !first_failed.compare_exchange_weak(known, turn);) {
    }
  }
};

/// One worker's part. What is not atomic is read only after the worker has ended.
struct alignas(64) WorkerState {
  enum class State { working, done, failed, faulted };  // A fault is an exception from the harness itself.

  std::atomic<State> state{State::working};
  std::atomic<std::int64_t> turn{0};
  std::atomic<Clock::time_point> calling_since{Clock::time_point::max()};
  std::atomic<bool> dropped{false};  ///< Set by the supervisor: an earlier case has failed.
  std::atomic<std::int64_t> cases{0};
  std::atomic<std::int64_t> affordable_cells{cell_limit};
  std::size_t subject = 0;
  std::int64_t most_cells = 0;
  Coverage coverage;
  Timing timing;
  FlatOutcome outcome;
};

/// Runs `work` once for each worker and returns when all have ended, calling `tick` now and then.
///
/// A worker whose case comes after a failed one is told to drop it. An isolated worker that dies, or that stays in
/// one call for longer than `timeout`, has that written in its state as its failure. So the whole loop runs in the
/// child, and isolation costs nothing until something goes wrong.
void run_workers(Host host, WorkQueue& queue, std::span<WorkerState> workers, Seconds timeout,
                 const std::function<void(WorkerState&)>& work, const std::function<void()>& tick);

}  // namespace gridcheck
