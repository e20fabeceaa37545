#include <cstdlib>

#include <re2/re2.h>

#include "adapters.hpp"
#include "cli/programs/languages/language.hpp"
#include "cli/programs/spawn.hpp"
#include "harness/system/files.hpp"

namespace gridcheck::cli {
namespace {

std::string jdk_tool(const std::string& name) {
  const char* const home = std::getenv("JAVA_HOME");
  std::string tool = home != nullptr && *home != '\0' ? (fs::path(home) / "bin" / name).string() : name;
  if (can_be_run(tool)) return tool;
  throw InputError("Java needs a JDK, and there is no " + tool +
                   " to run: install one (Debian's package is default-jdk-headless), or set JAVA_HOME");
}

/// The file as LeetCode would compile it, with every line where it was: in no package, with the usual imports, and in a
/// class if it has only methods.
std::string as_on_leetcode(std::string code) {
  static const RE2 package(R"((?m)^([ \t]*)package\s+[\w.]+\s*;)", RE2::Latin1);
  static const RE2 head(R"(\A((?:\s|//.*|(?s:/\*.*?\*/)|import\s[^;]*;)*))", RE2::Latin1);
  static const RE2 opens_a_type(
      R"(\A(?:@\w+(?:\([^)]*\))?\s*|(?:public|final|abstract|sealed)\s+)*(?:class|interface|enum|record)\s)",
      RE2::Latin1);
  if (code.starts_with("\xef\xbb\xbf")) code.erase(0, 3);
  RE2::Replace(&code, package, R"(\1)");
  std::string before;
  RE2::PartialMatch(code, head, &before);
  if (!RE2::PartialMatch(code.substr(before.size()), opens_a_type))
    code.insert(before.size(), "class Solution { ") += "\n}";
  return "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; import "
         "java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; import "
         "javafx.util.*; " +
         code;
}

}  // namespace

void adapt_java(Program& program, const Source& source) {
  static const RE2 public_type(
      R"((?m)(?:^|;)\s*public\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+(\w+))", RE2::Latin1);
  const std::string code = as_on_leetcode(read_file(source.file));
  std::string name = fs::path(source.file).stem();
  RE2::PartialMatch(code, public_type, &name);  // The compiler insists on a file of that name.
  const fs::path theirs = source.scratch / "theirs" / (name + ".java");
  make_folder(theirs.parent_path());
  write_file(theirs, code);
  write_file(source.scratch / "GridcheckAdapter.java", java_adapter);
  write_file(source.scratch / "Pair.java", java_pair);

  const fs::path classes = source.scratch / "classes";
  const char* const more = std::getenv("CLASSPATH");
  const std::string class_path = classes.string() + (more != nullptr ? ":" + std::string(more) : "");
  try {
    // Latin-1 takes any bytes in a comment. The quickest compiler and collector halve the time of so short a run.
    run_to_its_end({jdk_tool("javac"), "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-nowarn", "-proc:none",
                    "-encoding", "ISO-8859-1", "-XDstringConcat=inline", "-cp", class_path, "-sourcepath",
                    fs::absolute(source.file).parent_path(), "-d", classes, theirs,
                    source.scratch / "GridcheckAdapter.java", source.scratch / "Pair.java"},
                   source, "it does not compile");
  } catch (const InputError& error) {
    std::string text = error.what();
    for (std::size_t at = 0; (at = text.find(theirs, at)) != std::string::npos; at += source.file.size())
      text.replace(at, theirs.string().size(), source.file);
    throw InputError(text);
  }
  load_script(program, source,
              {jdk_tool("java"), "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr",
               "-Xlog:disable", "-Xmn64m", "-Xmx1900m", "-cp", class_path, "GridcheckAdapter", classes});
}

}  // namespace gridcheck::cli
