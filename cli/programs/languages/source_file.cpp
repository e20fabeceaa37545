#include <fmt/format.h>
#include <re2/re2.h>

#include "cli/programs/languages/language.hpp"
#include "problems/messages.hpp"

namespace gridcheck::cli {
namespace {

struct Language {
  const char* extensions;  ///< As a pattern.
  void (*adapt)(Program&, const Source&);
};

constexpr std::array languages{Language{"py", adapt_python}, Language{"cpp|cc|cxx|hpp|h", adapt_cpp},
                               Language{"js|mjs|cjs", adapt_javascript}};

void adapt(Program& program, Source source) {
  for (const Language& language : languages) {
    const RE2 shape(fmt::format(R"((?s)(.*\.(?:{}))(?::([\w$:.]+))?)", language.extensions), RE2::Latin1);
    if (!RE2::FullMatch(*program.source, shape, &source.file, &source.name)) continue;
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(source.file, ignored)) throw InputError("there is no such file");
    return language.adapt(program, source);
  }
  throw InputError("it takes FILE or FILE:NAME, for a .py, .cpp or .js file; run anything else with -- COMMAND");
}

}  // namespace

Program adapted(Program program, bool wants_ends) {
  if (!program.source) return program;
  try {
    program.adapter = std::make_shared<ScratchFolder>();
    adapt(program, {"", "", wants_ends, program.adapter->path()});
    return program;
  } catch (const InputError& error) {
    throw InputError(fmt::format("--source {}: {}", printable(*program.source), error.what()));
  }
}

}  // namespace gridcheck::cli
