#include "cli/programs/languages/find_cpp_function.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "problems/messages.hpp"

namespace gridcheck::cli {
namespace {

struct Function : CppEntry {
  bool is_public = true;
  bool takes_a_grid = false;
  std::string body{};
};

struct Scope {
  std::string path{};
  bool is_class = false;
  bool is_public = true;
};

std::size_t closing_brace(const std::string& code, std::size_t at) {
  for (int depth = 0; at < code.size(); ++at) {
    depth += (code[at] == '{') - (code[at] == '}');
    if (depth == 0) break;
  }
  return at;
}

/// Whether a list of parameters needs exactly one argument, which is no scalar.
bool takes_a_grid(std::string parameters) {
  static const RE2 template_arguments("<[^<>]*>");
  static const RE2 one_needed(R"([^,=]*\w[^,=]*(,[^,=]*=[^,]*)*)");
  static const RE2 scalar(R"(^\s*(const\s+)?(void|bool|char|int|long|unsigned|double|size_t|ll)\b)");
  while (RE2::GlobalReplace(&parameters, template_arguments, " ") > 0) {
  }
  return RE2::FullMatch(parameters, one_needed) && !RE2::PartialMatch(parameters, scalar);
}

std::vector<Function> functions_in(std::string code) {
  static const RE2 not_code(R"((?m)//.*|(?s:/\*.*?\*/)|"(\\.|[^"\\\n])*"|'(\\.[^'\n]*|[^'\\\n])'|^\s*#(.*\\\r?\n)*.*)",
                            RE2::Latin1);
  static const RE2 access(R"((?s).*\b(public|private|protected)\s*:[^:])");
  static const RE2 opens_scope(R"(\b(class|struct|namespace)\s*([\w:]*)\s*(?:final\s*)?(?::[^()]*)?$)");
  static const RE2 opens_function(
      R"((?s)(\S+)[\s&*]+(\w+)\s*\((.*?)\)\s*(?:const\s*)?(?:noexcept\s*)?(?:->.*|override\s*)?$)");
  RE2::GlobalReplace(&code, not_code, " ");
  std::vector<Function> functions;
  std::vector<Scope> scopes(1);
  for (std::size_t begin = 0, end = 0; (end = code.find_first_of("{};", begin)) != std::string::npos; begin = end + 1) {
    const std::string head = code.substr(begin, end - begin);
    std::string kind;
    std::string name;
    std::string parameters;
    if (RE2::PartialMatch(head, access, &kind)) scopes.back().is_public = kind == "public";
    if (code[end] == '}' && scopes.size() > 1) scopes.pop_back();
    if (code[end] != '{') continue;
    const Scope scope = scopes.back();
    if (RE2::PartialMatch(head, opens_scope, &kind, &name)) {
      scopes.push_back({scope.path + (name.empty() ? "" : name + "::"), kind != "namespace", kind != "class"});
      continue;
    }
    const std::size_t opening = std::exchange(end, closing_brace(code, end));
    if (!RE2::PartialMatch(head, opens_function, &kind, &name, &parameters)) continue;
    const bool answers = kind != "void" && kind != "bool" && !scope.path.ends_with(name + "::");
    functions.push_back({{scope.path, name, scope.is_class},
                         scope.is_public,
                         answers && takes_a_grid(parameters),
                         code.substr(opening, end - opening)});
  }
  return functions;
}

std::string names_of(const std::vector<Function>& functions) {
  std::vector<std::string> names(functions.size());
  std::ranges::transform(functions, names.begin(), [](const Function& one) { return one.scope + one.name; });
  return printable(fmt::format("{}", fmt::join(names, ", ")));
}

}  // namespace

CppEntry find_cpp_entry(std::string code, std::string wanted) {
  RE2::GlobalReplace(&wanted, R"(\.)", "::");
  const std::vector<Function> all = functions_in(std::move(code));
  std::vector<Function> left = all;
  const auto prefer = [&](const std::function<bool(const Function&)>& holds) {
    std::vector<Function> kept;
    std::ranges::copy_if(left, std::back_inserter(kept), holds);
    if (kept.empty()) return false;
    left = std::move(kept);
    return true;
  };
  if (!wanted.empty()) {
    if (prefer([&](const Function& one) { return one.scope + one.name == wanted; })) return left.front();
    if (!prefer([&](const Function& one) { return one.name == wanted; })) {
      const std::size_t split = wanted.rfind(':') + 1;  // It may be a lambda, or come from a header.
      return {wanted.substr(0, split), wanted.substr(split), wanted.starts_with("Solution::")};
    }
  } else if (!prefer([](const Function& one) { return one.takes_a_grid && one.is_public; })) {
    throw InputError(
        "no public function in it takes a grid alone: name one with FILE:NAME or, if it reads its own input, compile "
        "it and end the line with -- ./a.out");
  }
  prefer([](const Function& one) { return one.scope == "Solution::"; });
  prefer([&](const Function& one) {
    const RE2 call("\\b" + one.name + R"(\s*\()");
    const auto calls = [&](const Function& other) { return &other != &one && RE2::PartialMatch(other.body, call); };
    return std::ranges::none_of(left, calls);
  });
  prefer([](const Function& one) { return is_a_usual_solver_name(one.name); });
  prefer([](const Function& one) { return !one.is_method; });
  const auto is_an_overload = [&](const Function& one) { return one.scope + one.name == left[0].scope + left[0].name; };
  if (!std::ranges::all_of(left, is_an_overload))
    throw InputError(fmt::format("say which function to call with FILE:NAME (choose from {})", names_of(left)));
  std::vector<Function> rivals;
  std::ranges::copy_if(all, std::back_inserter(rivals), [&](const Function& one) {
    return ((one.takes_a_grid && one.is_public) || is_a_usual_solver_name(one.name)) && !is_an_overload(one);
  });
  left.front().rivals = names_of(rivals);
  return left.front();
}

}  // namespace gridcheck::cli
