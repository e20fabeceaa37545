// Running workers side by side, as threads or as processes, and watching over them.
#pragma once

#include <functional>
#include <span>

#include "harness/run/shared_state.hpp"
#include "harness/run/subject.hpp"

namespace gridcheck {

/// Runs `work` once for each worker and returns when all have ended, calling `tick` now and then.
///
/// A worker whose case comes after a failed one is told to drop it. An isolated worker that dies, or that stays in
/// one call for longer than `timeout`, has that written in its state as its failure. So the whole loop runs in the
/// child, and isolation costs nothing until something goes wrong.
void run_workers(Host host, WorkQueue& queue, std::span<WorkerState> workers, Seconds timeout,
                 const std::function<void(WorkerState&)>& work, const std::function<void()>& tick);

}  // namespace gridcheck
