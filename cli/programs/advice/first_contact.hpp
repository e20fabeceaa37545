// Whether a program and gridcheck understand each other at all.
#pragma once

#include "cli/programs/advice/advice.hpp"

namespace gridcheck::cli {

struct FirstContact {
  std::optional<std::string> trouble{};  ///< If it fails the simplest grids: what it was sent, and what it printed.
  std::optional<std::string> remedy{};   ///< Options with which it was seen to answer them.
  std::string guess{};                   ///< What to look at if there is trouble and no remedy.
  bool ever_answers = true;              ///< Whether any of them got anything but a time-out.
};

FirstContact first_contact(const Setup& setup);

}  // namespace gridcheck::cli
