#include "harness/run/workers.hpp"

#include <algorithm>
#include <deque>
#include <thread>
#include <vector>

#include "harness/system/child_process.hpp"

namespace gridcheck {
namespace {

void watch_child(ChildProcess& child, WorkQueue& queue, WorkerState& worker, Seconds timeout) {
  const Clock::time_point since = worker.calling_since;
  const bool hung = since != Clock::time_point::max() && Clock::now() - since > timeout;
  const bool unwanted = worker.dropped || interrupted();
  if (!hung && !unwanted && !child.status()) return;
  const int status = child.stop();
  if (worker.state != WorkerState::State::working) return;  // It finished after all.
  worker.state = unwanted ? WorkerState::State::done : WorkerState::State::failed;
  if (unwanted) return;
  worker.outcome.store(hung ? timed_out(timeout) : died(status));
  queue.fail(worker.turn);
}

}  // namespace

void run_workers(Host host, WorkQueue& queue, std::span<WorkerState> workers, Seconds timeout,
                 const std::function<void(WorkerState&)>& work, const std::function<void()>& tick) {
  // A user's function may count on its caller's thread, and on the size of its stack.
  if (host == Host::in_process && workers.size() == 1) return work(workers.front());

  std::deque<ChildProcess> children;
  std::vector<std::jthread> threads;
  for (WorkerState& worker : workers) {
    const auto body = [&work, &worker] { work(worker); };
    if (host == Host::isolated) {
      children.emplace_back(body);
    } else {
      threads.emplace_back(body);
    }
  }
  const auto working = [](const WorkerState& worker) { return worker.state == WorkerState::State::working; };
  std::chrono::microseconds nap{100};
  while (std::ranges::any_of(workers, working)) {
    std::this_thread::sleep_for(nap);
    nap = std::min(2 * nap, std::chrono::microseconds{10'000});
    for (std::size_t i = 0; i < workers.size(); ++i) {
      if (!working(workers[i])) continue;
      if (workers[i].turn > queue.first_failed) workers[i].dropped = true;
      if (host == Host::isolated) watch_child(children[i], queue, workers[i], timeout);
    }
    tick();
  }
}

}  // namespace gridcheck
