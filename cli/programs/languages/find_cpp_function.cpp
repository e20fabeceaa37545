#include "cli/programs/languages/find_cpp_function.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "cli/programs/languages/language.hpp"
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

std::string without_template_arguments(std::string parameters) {
  static const RE2 template_arguments("<[^<>]*>");
  while (RE2::GlobalReplace(&parameters, template_arguments, " ") > 0) {
  }
  return parameters;
}

bool is_scalar(const std::string& parameter) {
  static const RE2 scalar(R"(^\s*(const\s+)?(void|bool|char|int|long|unsigned|double|size_t|ll)\b)");
  return RE2::PartialMatch(parameter, scalar);
}

/// Without its last `count` parameters, if those are scalars. Otherwise nothing is left.
std::string without_numbers(std::string parameters, std::size_t count) {
  for (; count > 0; --count) {
    const std::size_t comma = parameters.rfind(',');
    if (comma == std::string::npos || !is_scalar(parameters.substr(comma + 1))) return "";
    parameters.erase(comma);
  }
  return parameters;
}

/// Whether a list of parameters needs exactly one argument, which is no scalar.
bool takes_a_grid(const std::string& parameters) {
  static const RE2 one_needed(R"([^,=]*\w[^,=]*(,[^,=]*=[^,]*)*)");
  return RE2::FullMatch(parameters, one_needed) && !is_scalar(parameters);
}

/// Whether it needs three that are no scalars, and the last two are of one type.
bool takes_ends(const std::string& parameters) {
  static const RE2 three_needed(R"([^,=]+,\s*([^,=]*?)\s*\b\w+\s*,\s*([^,=]*?)\s*\b\w+\s*(?:,[^,=]*=[^,]*)*)");
  std::string start;
  std::string goal;
  return RE2::FullMatch(parameters, three_needed, &start, &goal) && start == goal && !is_scalar(parameters) &&
         !is_scalar(start);
}

bool calls(const Function& caller, const Function& callee) {
  return &caller != &callee && RE2::PartialMatch(caller.body, RE2("\\b" + callee.name + R"(\s*\()"));
}

/// Whether every function of one argument is there only to help one that takes the ends.
bool is_a_pathfinder(const std::vector<Function>& all) {
  std::vector<const Function*> used;
  for (const Function& one : all) {
    if (one.takes_ends && one.is_public) used.push_back(&one);
  }
  for (std::size_t next = 0; next < used.size(); ++next) {
    for (const Function& one : all) {
      if (std::ranges::count(used, &one) == 0 && calls(*used[next], one)) used.push_back(&one);
    }
  }
  return !used.empty() && std::ranges::none_of(all, [&](const Function& one) {
    return one.takes_a_grid && one.is_public &&
           (is_a_usual_solver_name(one.name) || std::ranges::count(used, &one) == 0);
  });
}

std::vector<Function> functions_in(std::string code, std::size_t numbers, bool may_give_truth) {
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
    const bool answers = kind != "void" && (kind != "bool" || may_give_truth) && !scope.path.ends_with(name + "::");
    parameters = without_numbers(without_template_arguments(parameters), numbers);
    functions.push_back({{scope.path, name, scope.is_class, "", answers && takes_ends(parameters)},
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

CppEntry find_cpp_entry(std::string code, std::string wanted, Signature signature, bool may_give_truth) {
  const bool wants_ends = signature.wants_ends;
  RE2::GlobalReplace(&wanted, R"(\.)", "::");
  const std::vector<Function> all = functions_in(std::move(code), signature.numbers, may_give_truth);
  std::vector<Function> left = all;
  const auto prefer = [&](const std::function<bool(const Function&)>& holds) {
    std::vector<Function> kept;
    std::ranges::copy_if(left, std::back_inserter(kept), holds);
    if (kept.empty()) return false;
    left = std::move(kept);
    return true;
  };
  const bool with_ends = wants_ends || (wanted.empty() && is_a_pathfinder(all));
  const auto fits = [&](const Function& one) {
    return one.is_public && (with_ends ? one.takes_ends : one.takes_a_grid);
  };
  if (!wanted.empty()) {
    if (!prefer([&](const Function& one) { return one.scope + one.name == wanted; }) &&
        !prefer([&](const Function& one) { return one.name == wanted; })) {
      const std::size_t split = wanted.rfind(':') + 1;  // It may be a lambda, or come from a header.
      return {wanted.substr(0, split), wanted.substr(split), wanted.starts_with("Solution::"), "", wants_ends};
    }
    prefer(fits);
  } else if (!prefer(fits)) {
    throw InputError(fmt::format(
        "no public function in it takes {}{}: name one with FILE:NAME or, if it reads its own input, "
        "compile it and end the line with -- ./a.out",
        wants_ends ? "a grid, a start and a goal" : "a grid alone, or with a start and a goal",
        signature.numbers > 0 ? ", and then " + counted(static_cast<std::int64_t>(signature.numbers), "number") : ""));
  }
  prefer([](const Function& one) { return one.scope == "Solution::"; });
  prefer([&](const Function& one) {
    return std::ranges::none_of(left, [&](const Function& other) { return calls(other, one); });
  });
  prefer([](const Function& one) { return is_a_usual_solver_name(one.name); });
  prefer([](const Function& one) { return !one.is_method; });
  prefer([&](const Function& one) {
    return std::ranges::none_of(all, [&](const Function& other) { return other.takes_ends && calls(other, one); });
  });
  const auto is_an_overload = [&](const Function& one) { return one.scope + one.name == left[0].scope + left[0].name; };
  if (!std::ranges::all_of(left, is_an_overload))
    throw InputError(fmt::format("say which function to call with FILE:NAME (choose from {})", names_of(left)));
  std::vector<Function> rivals;
  std::ranges::copy_if(all, std::back_inserter(rivals), [&](const Function& one) {
    return (fits(one) || (one.takes_ends && one.is_public) || is_a_usual_solver_name(one.name)) && !is_an_overload(one);
  });
  left.front().takes_ends |= wants_ends;
  left.front().rivals = names_of(rivals);
  return left.front();
}

}  // namespace gridcheck::cli
