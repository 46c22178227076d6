# shellcheck shell=bash
# Shared by the scripts beside it. Nothing here reads standard input or writes to standard output:
# they belong to the program that the script goes on to run. It must work in macOS's bash 3.2.
set -euo pipefail

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

say() { echo "${0##*/}: $*" >&2; }
fail() { say "$@"; exit 2; }
has() { command -v "$1" >/dev/null; }

# as_root COMMAND...
as_root() {
    if ((EUID == 0)); then
        "$@"
    elif has sudo; then
        sudo "$@"
    elif has doas; then
        doas "$@"
    else
        say "neither sudo nor doas is installed"
        return 1
    fi
}

# shellcheck source=scripts/support/packages.sh
. "$root/scripts/support/packages.sh"

# configure FOLDER [CMAKE-OPTION...]: leaves the generator of an existing folder alone.
configure() {
    local folder=$1
    shift
    if [[ ! -f $folder/CMakeCache.txt ]] && has ninja; then
        set -- -G Ninja "$@"
    fi
    cmake -S "$root" -B "$folder" "$@" </dev/null >/dev/null && return
    [[ ${unchecked:-} ]] && say "install your system's equivalents of these Debian packages: $unchecked"
    fail "CMake could not set up $folder"
}

# build FOLDER TARGET...: goes on after an error, so that one run shows them all.
build() {
    local folder=$1
    shift
    [[ ! -f $folder/build.ninja ]] || set -- "$@" -- -k 0
    cmake --build "$folder" --parallel "$cores" --target "$@" </dev/null >&2
}

# run_tests FOLDER [CTEST-OPTION...]
run_tests() {
    local folder=$1
    shift
    grep -qs sokotty_tests "$folder/tests/CTestTestfile.cmake" ||
        fail "the tests need Catch2 and libvterm"
    build "$folder" all sokotty_tests
    ctest --test-dir "$folder" --parallel "$cores" --output-on-failure --no-tests=error "$@"
}

# The tests run in another folder than the caller's.
if [[ -n ${SOKOTTY_TEST_DATA:-} && $SOKOTTY_TEST_DATA != /* ]]; then
    export SOKOTTY_TEST_DATA=$PWD/$SOKOTTY_TEST_DATA
fi
