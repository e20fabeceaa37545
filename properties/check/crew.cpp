#include "properties/check/crew.hpp"

#include <algorithm>
#include <deque>
#include <thread>
#include <vector>

#include "properties/check/child.hpp"

namespace gridcheck {
namespace {

void watch_child(Child& child, Turns& turns, Desk& desk, Seconds timeout) {
  const Clock::time_point since = desk.calling_since;
  const bool hung = since != Clock::time_point::max() && Clock::now() - since > timeout;
  const bool unwanted = desk.dropped || interrupted();
  if (!hung && !unwanted && !child.status()) return;
  const int status = child.stop();
  if (desk.state != Desk::State::working) return;  // It finished after all.
  desk.state = unwanted ? Desk::State::done : Desk::State::failed;
  if (unwanted) return;
  desk.outcome.store(hung ? timed_out(timeout) : died(status));
  turns.fail(desk.turn);
}

}  // namespace

void run_crew(Host host, Turns& turns, std::span<Desk> desks, Seconds timeout, const std::function<void(Desk&)>& work,
              const std::function<void()>& tick) {
  // A user's function may count on its caller's thread, and on the size of its stack.
  if (host == Host::in_process && desks.size() == 1) return work(desks.front());

  std::deque<Child> children;
  std::vector<std::jthread> threads;
  for (Desk& desk : desks) {
    const auto body = [&work, &desk] { work(desk); };
    if (host == Host::isolated) {
      children.emplace_back(body);
    } else {
      threads.emplace_back(body);
    }
  }
  const auto working = [](const Desk& desk) { return desk.state == Desk::State::working; };
  std::chrono::microseconds nap{100};
  while (std::ranges::any_of(desks, working)) {
    std::this_thread::sleep_for(nap);
    nap = std::min(2 * nap, std::chrono::microseconds{10'000});
    for (std::size_t i = 0; i < desks.size(); ++i) {
      if (!working(desks[i])) continue;
      if (desks[i].turn > turns.first_failed) desks[i].dropped = true;
      if (host == Host::isolated) watch_child(children[i], turns, desks[i], timeout);
    }
    tick();
  }
}

}  // namespace gridcheck
