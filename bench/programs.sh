#!/usr/bin/env bash
# Cases a second on other people's programs: gridcheck with one worker, against the shell loop that it replaces.
# Then a program in batches against the same one without, and the other languages of --source.
# Both get the same grids of up to 16×16. They take turns, and the round with the median ratio is shown.
# On a busy machine, only the ratio of processor times means much.
#
# usage: bench_programs [ROUNDS]
set -euo pipefail
export LC_ALL=C

gridcheck='@PROJECT_BINARY_DIR@/gridcheck'
examples='@PROJECT_SOURCE_DIR@/docs/examples'
rounds=${1:-5}
[[ $rounds =~ ^[1-9][0-9]*$ ]] || { echo 'usage: ./run bench programs [ROUNDS]' >&2 && exit 2; }
grids=(--seed 1 --max-size 16)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# shell_loop CASES PROBLEM COMMAND...
shell_loop() {
  local number
  for ((number = 1; number <= $1; ++number)); do
    "$gridcheck" gen "$2" "${grids[@]}" --case "$number" >grid.txt
    [[ $("${@:3}" <grid.txt) == "$("$gridcheck" solve "$2" grid.txt --layout rows-cols)" ]] || return
  done
}

# check CASES PROBLEM SOLVER...
check() { "$gridcheck" check "$2" "${grids[@]}" --cases "$1" --jobs 1 --save-dir '' "${@:3}" >/dev/null; }

# rate FUNCTION CASES ARGUMENT...: cases a second on the clock, and a second of processor time, children included.
rate() {
  local TIMEFORMAT='%R %U %S'
  { time "$@" 2>errors.txt; } 2>times.txt || { cat errors.txt && echo "the solver failed: $*" && exit 1; } >&2
  awk -v cases="$2" '{ print cases / $1, cases / ($2 + $3) }' times.txt
}

# compare TITLE FUNCTION, where the function prints the rates of the loop and then gridcheck's.
compare() {
  local round
  for ((round = 0; round < rounds; ++round)); do "$2"; done | paste - - |
    awk '{ print $4 / $2, $2, $4, $3 / $1 }' | sort -g | sed -n "$(((rounds + 1) / 2))p" |
    awk -v title="$1" '{ printf "%-28s %10d %10d %8.1f %19.1f\n", title, $2, $3, $1, $4 }'
}

c++ -O2 "$examples/contest/right.cpp" -o contest
compiled() {
  rate shell_loop 300 staircases ./contest
  rate check 1000 staircases -- ./contest
}

# The loop gets the interpreter itself, without any shim, and a script that imports no more than it needs.
python=$(python3 -c 'import sys; print(sys.executable)')
cat - "$examples/leetcode/right.py" >script.py <<<$'from heapq import heappop, heappush\nfrom math import inf\nList = list'
echo 'print(Solution().minimumEffortPath([list(map(int, row.split())) for row in list(open(0))[1:]]))' >>script.py
function_in_python() {
  rate shell_loop 50 effort "$python" script.py
  rate check 5000 effort --source "$examples/leetcode/right.py"
}

printf '%-28s %10s %10s %8s %19s\n' 'cases a processor second' 'shell loop' gridcheck ratio 'ratio by the clock'
compare 'compiled program' compiled
compare 'Python function, --source' function_in_python

in_batches() {
  rate check 300 maze --batch 1 -- "$python" "$examples/batch/right.py"
  rate check 20000 maze --batch 100 -- "$python" "$examples/batch/right.py"
}
printf '\n%-28s %10s %10s\n' '' '--batch 1' '--batch 100'
compare 'Python program' in_batches

# alone TITLE CASES PROBLEM SOLVER...
alone() {
  local round
  for ((round = 0; round < rounds; ++round)); do rate check "${@:2}"; done | sort -g | sed -n "$(((rounds + 1) / 2))p" |
    awk -v title="$1" '{ printf "%-28s %10d %10d\n", title, $1, $2 }'
}
printf '\n%-28s %10s %10s\n' 'cases a second' 'by the clock' processor
if command -v javac >/dev/null; then alone 'Java method' 50000 maze --judge leetcode --source "$examples/leetcode/Right.java"; fi
if command -v node >/dev/null; then alone 'JavaScript function' 50000 maze --moves 8 --source "$examples/pathfinder/right.js"; fi
