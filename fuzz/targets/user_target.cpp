// The one target of a program that was made with GRIDCHECK_FUZZ.

#include "fuzz/targets/solver_target.hpp"
#include "gridcheck/fuzz.hpp"

namespace gridcheck::fuzz {

Targets targets() {
  FuzzTarget asked = gridcheck_fuzz_target();
  if (!asked.solver) throw InputError("there is no solver to call");
  const std::string name = program_invocation_short_name;  // So that two programs keep two corpora.
  const Subject subject = solver_subject(name, asked.problem, std::move(asked.solver), Host::isolated);
  Targets all;
  all.push_back(solver_target(name, {{asked.problem, asked.constraints, {subject}}}));
  return all;
}

}  // namespace gridcheck::fuzz
