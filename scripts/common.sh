# shellcheck shell=bash
# Shared by the scripts beside it. Nothing here reads standard input or writes to standard output:
# they belong to the program that the script goes on to run.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

say() { echo "${0##*/}: $*" >&2; }
fail() { say "$@"; exit 2; }

# packages_for [JOB...]
packages_for() {
    awk -v jobs=" build $* " 'index(jobs, " " $1 " ") { print $2 }' "$root/scripts/packages.txt"
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$1" 2>/dev/null) == *[ih]i* ]]
}

# need [JOB...]: installs what is missing. Without apt, a failed configure names the packages.
need() {
    needed=$(packages_for "$@" | xargs)
    has_apt || return 0
    local package missing=() sudo=()
    for package in $needed; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local install=(apt-get install -y --no-install-recommends "${missing[@]}")
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "ask root to run: apt-get update && ${install[*]}"
        sudo=(sudo)
    fi
    say "installing ${missing[*]}"
    # One broken source among several fails the update, yet the packages may well be there.
    "${sudo[@]}" apt-get update -qq </dev/null >&2 || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive "${install[@]}" </dev/null >&2 ||
        fail "could not install the packages; ask root to run: ${install[*]}"
}

# configure FOLDER [CMAKE-OPTION...]: leaves the generator of an existing folder alone.
configure() {
    local folder=$1
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        set -- -G Ninja "$@"
    fi
    cmake -S "$root" -B "$folder" "$@" </dev/null >/dev/null && return
    has_apt || say "install your system's equivalents of these Debian packages: $needed"
    fail "CMake could not set up $folder"
}

# build FOLDER TARGET...
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$cores" --target "$@" </dev/null >&2
}

# run_tests FOLDER [CTEST-OPTION...]
run_tests() {
    local folder=$1
    shift
    grep -qs sokotty_tests "$folder/tests/CTestTestfile.cmake" ||
        fail "the tests need your system's equivalents of these Debian packages: $needed"
    build "$folder" all sokotty_tests
    ctest --test-dir "$folder" --parallel "$cores" --output-on-failure --no-tests=error "$@"
}

# The tests run in another folder than the caller's.
if [[ -n ${SOKOTTY_TEST_DATA:-} && $SOKOTTY_TEST_DATA != /* ]]; then
    export SOKOTTY_TEST_DATA=$PWD/$SOKOTTY_TEST_DATA
fi
