#!/usr/bin/env bash
# Runs install_packages.sh on a pretended system, whose package tools are mocks. Usage: install_packages_test.sh TEST
set -euo pipefail
script=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/install_packages.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir bin
for tool in bash cat cp env head sed sort; do ln -s "$(command -v "$tool")" bin; done
touch installed lists calls

mock() { printf '#!/usr/bin/env bash\n%s\n' "$(cat)" >"bin/$1" && chmod +x "bin/$1"; }

# A system with no package lists yet. The arguments are what it will be offered, each as NAME=VERSION.
debian_offering() {
  printf '%s\n' "$@" >offered
  mock dpkg-query <<<"sed -n \"s/^\$4=/installed /p\" installed"
  mock apt-cache <<<"sed -n \"s/^\$2=/  Candidate: /p\" lists"
  mock apt-get <<<"if [[ \$1 == update ]]; then cp offered lists; else echo \"\$* \" >>calls; fi"
  mock sudo <<<'exec "$@"'
}

ends_with() {
  local status=0
  PATH=$scratch/bin CXX='' "$script" "${@:2}" 2>said || status=$?
  cat said calls
  [[ $status == "$1" ]] || { echo "FAILED: exit status $status, not $1" && exit 1; }
}

has() { grep -qF -- "$2" "$1" || { echo "FAILED: '$2' is not in $1" && exit 1; }; }
lacks() { if grep -qF -- "$2" "$1"; then echo "FAILED: '$2' is in $1" && exit 1; fi; }

AnOldSystemIsToldWhatIsTooOldAndGetsNothing() {
  debian_offering cmake=3.22.1-1ubuntu1 g++=4:11.2.0-1ubuntu1 libfmt-dev=8.1.1+ds1-2 libcli11-dev=2.1.2+ds-1
  ends_with 2 build
  has said 'cmake is 3.22.1 here, and 3.25 or later is needed'
  has said 'g++ is 11.2.0 here'
  has said 'libfmt-dev is 8.1.1 here'
  lacks said 'libcli11-dev is'
  lacks calls install
}

OnlyWhatIsMissingIsInstalled() {
  debian_offering cmake=3.22.1-1 g++=4:12.2.0-3 libfmt-dev=10.1.1+ds1-4
  mock cmake <<<'echo cmake version 4.1.0' # Newer than the package, from elsewhere.
  echo git=1:2.39.5-0 >installed
  ends_with 0 build
  has calls ' g++ libfmt-dev '
  has calls ' make '
  lacks calls ' cmake '
  lacks calls ' git '
}

AnotherLinuxIsToldWhatItNeeds() {
  ends_with 0 build
  has said 'install what Debian calls: cmake g++ libfmt-dev'
  mock c++ <<<'echo 8'
  ends_with 2 build
  has said 'g++ is 8 here'
  ends_with 2 biuld
  has said "no group of packages is named 'biuld'"
}

"$1"
