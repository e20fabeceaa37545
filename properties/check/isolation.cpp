// Grid and outcome pass through shared memory. Waking a sleeping process takes longer than solving a small grid, so
// each side first spins for a moment on a counter, and only then sleeps on a socket, which also tells of a death.
#include "properties/check/isolation.hpp"

#include <algorithm>
#include <array>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "properties/check/child.hpp"

namespace gridcheck {
namespace {

using Clock = std::chrono::steady_clock;

/// One direction of the conversation.
struct Bell {
  std::atomic<std::uint64_t> rings{0};
  std::atomic<bool> asleep{false};

  void ring(int socket) {
    ++rings;
    if (asleep) send(socket, "!", 1, MSG_NOSIGNAL | MSG_DONTWAIT);
  }

  // Yielding in this loop would be worse than sleeping: on a busy machine each call would lose a whole time slice.
  bool spin_until(std::uint64_t count) const {
    const Clock::time_point end = Clock::now() + std::chrono::microseconds(20);
    while (rings < count && Clock::now() < end) {
    }
    return rings >= count;
  }
};

struct Exchange {
  Bell question;
  Bell reply;
  Shape shape;
  Cell from;
  Cell to;
  FlatOutcome outcome;
};

std::array<Descriptor, 2> socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw_system_error("open a socket pair");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// One child, from its start to its first crash or time-out.
class Session {
 public:
  Session(const std::function<Runner()>& start, std::int64_t capacity)
      : capacity_(capacity), values_(make_shared_with_children<Value>(capacity)) {
    auto [our_socket, their_socket] = socket_pair();
    auto [our_errors, their_errors] = socket_pair();
    child_.emplace([&start, this, socket = their_socket.get()] { serve(start(), socket); }, their_errors.get());
    socket_ = std::move(our_socket);
    errors_ = std::move(our_errors);
  }

  bool can_take(const Instance& instance) const { return instance.grid.cells() <= capacity_ && !ended_; }

  Outcome ask(const Instance& instance, const Deadline& deadline) {
    Exchange& exchange = exchange_[0];
    exchange.shape = instance.grid.shape();
    exchange.from = instance.from;
    exchange.to = instance.to;
    std::ranges::copy(instance.grid.values(), values_.get());
    exchange.question.ring(socket_.get());
    ++asked_;
    return exchange.reply.spin_until(asked_) ? exchange.outcome.load() : wait(deadline);
  }

 private:
  void serve(const Runner& runner, int socket) {
    Exchange& exchange = exchange_[0];
    for (std::uint64_t count = 1;; ++count) {
      if (!exchange.question.spin_until(count)) {
        exchange.question.asleep = true;
        for (char byte = 0; exchange.question.rings < count;) recv(socket, &byte, 1, 0);
        exchange.question.asleep = false;
      }
      const Value* values = values_.get();
      const Instance instance{Grid(exchange.shape, {values, values + exchange.shape.cells()}), exchange.from,
                              exchange.to};
      exchange.outcome.store(runner(instance, {}));
      exchange.reply.ring(socket);
    }
  }

  Outcome wait(const Deadline& deadline) {
    Exchange& exchange = exchange_[0];
    const Clock::time_point began = Clock::now();
    std::string errors;
    bool alive = true;
    exchange.reply.asleep = true;
    while (exchange.reply.rings < asked_ && alive && Clock::now() - began < deadline.allowed && !deadline.abandoned()) {
      std::array<pollfd, 2> waiting{{{socket_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}}};
      poll(waiting.data(), waiting.size(), 5);
      char byte = 0;
      alive = waiting[0].revents == 0 || recv(socket_.get(), &byte, 1, MSG_DONTWAIT) > 0;
      if (waiting[1].revents != 0) collect(errors);
    }
    exchange.reply.asleep = false;
    if (exchange.reply.rings >= asked_) return exchange.outcome.load();
    ended_ = true;
    const int status = child_->stop();
    Outcome outcome = alive ? timed_out(deadline.allowed) : died(status);
    while (collect(errors)) {
    }
    outcome.errors = std::move(errors);
    return outcome;
  }

  /// Adds what the child has written to the end of `errors`, and forgets the beginning.
  bool collect(std::string& errors) const {
    std::array<char, 8192> piece{};
    const auto size = recv(errors_.get(), piece.data(), piece.size(), MSG_DONTWAIT);
    if (size <= 0) return false;
    errors.append(piece.data(), size);
    errors.erase(0, errors.size() - std::min(errors.size(), 16 * piece.size()));  // Room for a sanitizer's report.
    return true;
  }

  std::int64_t capacity_;
  std::shared_ptr<Value[]> values_;
  std::shared_ptr<Exchange[]> exchange_ = make_shared_with_children<Exchange>(1);
  Descriptor socket_;
  Descriptor errors_;
  std::optional<Child> child_;
  std::uint64_t asked_ = 0;
  bool ended_ = false;
};

}  // namespace

Runner isolated(std::function<Runner()> start) {
  const auto session = std::make_shared<std::optional<Session>>();
  return [start = std::move(start), session](const Instance& instance, const Deadline& deadline) {
    // Pages that are never touched cost nothing, so there is room to spare: a new child would lose the solver's state.
    if (!*session || !(*session)->can_take(instance))
      session->emplace(start, std::max<std::int64_t>(2 * instance.grid.cells(), 1 << 22));
    return (*session)->ask(instance, deadline);
  };
}

}  // namespace gridcheck
