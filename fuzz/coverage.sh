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

# The columns of llvm-cov's last row: functions, lines and branches, each as all, missed and the share.
for folder in problems solvers oracles properties fuzz cli; do
  llvm-cov report "${common[@]}" "$folder" 2>/dev/null | awk -v folder="$folder/" '$1 == "TOTAL" {
    printf "%-12s %5d of %5d lines (%7s), %5d of %5d branches (%7s)\n", folder, $5 - $6, $5, $7, $8 - $9, $8, $10 }'
done
echo "line by line: $PWD/$build/html/index.html"
exit "$status"
