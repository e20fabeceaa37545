#include "adapters.hpp"
#include "cli/programs/languages/language.hpp"
#include "cli/programs/spawn.hpp"
#include "harness/system/files.hpp"
#include "problems/messages.hpp"

namespace gridcheck::cli {

void adapt_javascript(Program& program, const Source& source) {
  const Words node = words_of("NODE", "node");
  if (!can_be_run(node.front())) {
    throw InputError("JavaScript needs Node.js, and there is no " + excerpt(node.front()) +
                     " to run: install it (Debian's package is nodejs), or set NODE");
  }
  const fs::path adapter = source.scratch / "adapter.cjs";
  write_file(adapter, javascript_adapter);
  // Node can neither move its descriptors nor deepen its stack, so a shell does both for it.
  const std::string script = R"(ulimit -S -s 262144 2>/dev/null; node=$1; shift
exec "$node" --stack-size=$(($(ulimit -s) * 7 / 8)) "$@" 3<&0 4>&1 </dev/null >&2)";
  load_script(program, source, Words{"sh", "-c", script, "sh"} + node + Words{adapter});
}

}  // namespace gridcheck::cli
