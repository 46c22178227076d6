#!/usr/bin/env bash
# packages_test.sh MANAGER: on a PATH of mocks, where only cmake is installed, `need` asks that
# package manager for the rest by its own names.
set -euo pipefail
manager=$1
project=$(dirname "$(readlink -f "$0")")/../..
bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
for tool in awk dirname readlink getconf env; do
    ln -s "$(command -v $tool)" "$bin"
done
mock() { printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1" && chmod +x "$bin/$1"; }
record="echo \"\${0##*/} \$* \" >>'$bin/asked'"
knows_cmake='case "$*" in *" cmake") echo ii; exit 0 ;; *) exit 1 ;; esac'
mock sudo 'exec "$@"'

case $manager in
apt) mock apt-get "$record"; mock dpkg-query "$knows_cmake"; wanted='apt-get install .* libfmt-dev ' ;;
dnf) mock dnf "$record"; mock rpm "$knows_cmake"; wanted='dnf install .* json-devel ' ;;
zypper) mock zypper "$record"; mock rpm "$knows_cmake"; wanted='zypper .* sqlite3-devel ' ;;
pacman) mock pacman "[ \$1 != --deptest ] || $knows_cmake; $record"; wanted='pacman --sync .* libutf8proc ' ;;
apk) mock apk "[ \$1 != info ] || $knows_cmake; $record"; wanted='apk add .* samurai ' ;;
brew)
    mkdir -p "$bin/opt/cmake"
    mock brew "[ \$1 != --prefix ] || { echo '$bin'; exit; }; $record"
    wanted='brew install .* utf8proc '
    ;;
esac

# shellcheck disable=SC2016
PATH=$bin "$BASH" -c '. "$1/scripts/common.sh"; need test' need "$project"
grep -- "$wanted" "$bin/asked" | grep -i ' catch'
if grep -e ' cmake ' -e ' - ' "$bin/asked"; then exit 1; fi
