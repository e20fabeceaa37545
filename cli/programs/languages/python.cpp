#include "adapters.hpp"
#include "cli/programs/languages/language.hpp"
#include "harness/system/files.hpp"

namespace gridcheck::cli {

void adapt_python(Program& program, const Source& source) {
  const fs::path adapter = source.scratch / "adapter.py";
  write_file(adapter, python_adapter);
  const Words python = words_of("PYTHON", "python3");
  const std::string interpreter = load_script(program, source, python + Words{adapter});
  // A version manager's shim takes far longer to start than what it stands for.
  if (python.size() == 1 && interpreter.starts_with('/')) program.command.front() = interpreter;
}

}  // namespace gridcheck::cli
