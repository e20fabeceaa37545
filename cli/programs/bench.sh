#!/usr/bin/env bash
# Cases a second on other people's programs: gridcheck with one worker, against the shell loop that it replaces.
# Both get the same grids of up to 16×16. They take turns, and the round with the median ratio is shown.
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

# rate FUNCTION CASES ARGUMENT...
rate() {
  local began=$EPOCHREALTIME
  "$@" || { echo "the solver failed: $*" >&2 && exit 1; }
  echo $(($2 * 1000000 / (${EPOCHREALTIME/./} - ${began/./})))
}

# compare TITLE TARGET FUNCTION, where the function prints the rate of the loop and then gridcheck's.
compare() {
  local round
  for ((round = 0; round < rounds; ++round)); do "$3"; done | paste - - | awk '{ print $2 / $1, $1, $2 }' | sort -g |
    awk -v title="$1" -v target="$2" '{ ratio[NR] = $1; loop[NR] = $2; ours[NR] = $3 }
      END { m = int((NR + 1) / 2)
            printf "%-28s %10d %10d %8.1f %8.1f to %-6.1f %6d\n", title, loop[m], ours[m], ratio[m], ratio[1], ratio[NR], target }'
}

c++ -O2 "$examples/contest/right.cpp" -o contest
compiled() {
  rate shell_loop 500 staircases ./contest
  rate check 2000 staircases -- ./contest
}

# The loop gets the interpreter itself, without any shim, and a script that imports no more than it needs.
python=$(python3 -c 'import sys; print(sys.executable)')
cat - "$examples/leetcode/right.py" >script.py <<<$'from heapq import heappop, heappush\nfrom math import inf\nList = list'
echo 'print(Solution().minimumEffortPath([list(map(int, row.split())) for row in list(open(0))[1:]]))' >>script.py
function_in_python() {
  rate shell_loop 100 effort "$python" script.py
  rate check 10000 effort --source "$examples/leetcode/right.py"
}

printf '%-28s %10s %10s %8s %18s %6s\n' 'cases a second' 'shell loop' gridcheck ratio "over $rounds rounds  " target
compare 'compiled program' 3 compiled
compare 'Python function, --source' 50 function_in_python
