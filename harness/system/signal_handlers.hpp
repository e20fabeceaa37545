// Signal handlers that are in place only while somebody needs them, since the process may be a user's.
#pragma once

#include <csignal>
#include <mutex>
#include <vector>

namespace gridcheck {

class SignalHandlers {
 public:
  /// `flags` are those of `sigaction`.
  SignalHandlers(std::vector<int> signals, void (*handler)(int), int flags);

  /// Puts back what was there before for one signal. Safe inside a handler.
  void restore(int signal) const;

  /// Keeps the handlers installed. Holds may overlap, in any threads. A signal that is ignored stays ignored.
  class Hold {
   public:
    explicit Hold(SignalHandlers& handlers);
    ~Hold();
    Hold(const Hold&) = delete;
    Hold& operator=(const Hold&) = delete;

   private:
    SignalHandlers& handlers_;
  };

 private:
  std::vector<int> signals_;
  struct sigaction action_ {};
  std::vector<struct sigaction> before_;
  std::mutex mutex_;
  int holds_ = 0;
};

}  // namespace gridcheck
