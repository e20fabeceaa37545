#include "harness/system/signal_handlers.hpp"

#include <utility>

namespace gridcheck {

SignalHandlers::SignalHandlers(std::vector<int> signals, void (*handler)(int), int flags)
    : signals_(std::move(signals)), before_(signals_.size()) {
  action_.sa_handler = handler;
  action_.sa_flags = flags;
}

void SignalHandlers::restore(int signal) const {
  for (std::size_t i = 0; i < signals_.size(); ++i) {
    if (signals_[i] == signal) sigaction(signal, &before_[i], nullptr);
  }
}

SignalHandlers::Hold::Hold(SignalHandlers& handlers) : handlers_(handlers) {
  const std::scoped_lock lock(handlers.mutex_);
  if (handlers.holds_++ > 0) return;
  for (std::size_t i = 0; i < handlers.signals_.size(); ++i) {
    sigaction(handlers.signals_[i], nullptr, &handlers.before_[i]);
    if (handlers.before_[i].sa_handler != SIG_IGN) sigaction(handlers.signals_[i], &handlers.action_, nullptr);
  }
}

SignalHandlers::Hold::~Hold() {
  const std::scoped_lock lock(handlers_.mutex_);
  if (--handlers_.holds_ > 0) return;
  for (const int signal : handlers_.signals_) handlers_.restore(signal);
}

}  // namespace gridcheck
