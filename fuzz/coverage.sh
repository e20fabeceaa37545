#!/usr/bin/env bash
# Runs the tests of the coverage build, the checked-in corpus among them, and reports what they reached.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
build=build/coverage

rm -rf "$build/profiles" "$build/html"
status=0
ctest --preset coverage --parallel "$(nproc)" --progress "$@" >&2 || status=$?
llvm-profdata merge -sparse -failure-mode=all "$build"/profiles/*.profraw -o "$build/tests.profdata"

mapfile -t programs < <(find "$build" -type f -executable \( -name '*_test' -o -name gridcheck \) -printf '-object=%p\n')
common=("${programs[0]#-object=}" "${programs[@]:1}" -instr-profile="$build/tests.profdata"
  -ignore-filename-regex='_test\.[ch]pp$|^/usr/include/' -show-region-summary=false)
llvm-cov show "${common[@]}" -format=html -output-dir="$build/html" -show-branches=count -show-instantiations=false

# A file's row has its functions, its lines and its branches, each as all, missed and the share.
llvm-cov report "${common[@]}" 2>/dev/null | awk '
  function share(all, missed, noun) {
    return sprintf("%5d of %5d %s (%5.1f%%)", all - missed, all, noun, all ? 100 * (all - missed) / all : 100)
  }
  NF == 10 && sub(/\/.*/, "/", $1) { lines[$1] += $5; unrun[$1] += $6; branches[$1] += $8; untaken[$1] += $9 }
  END {
    for (f in lines) printf "%-12s %s, %s\n", f, share(lines[f], unrun[f], "lines"), share(branches[f], untaken[f], "branches")
  }' | sort
echo "line by line: $PWD/$build/html/index.html"
exit "$status"
