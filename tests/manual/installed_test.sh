#!/usr/bin/env bash
# installed_test.sh BUILD-FOLDER man|bash|zsh|fish: installs into a temporary folder, and has the
# real program read what was installed for it.
set -euo pipefail
build=$1 reader=$2
command -v "$reader" >/dev/null || { echo "SKIPPED: $reader is not installed"; exit 0; }

export HOME HISTFILE=/dev/null
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
unset XDG_CONFIG_HOME XDG_DATA_HOME
# Naming the component spares the manifest of a real installation.
cmake --install "$build" --component Unspecified --prefix "$HOME/usr" >/dev/null
PATH=$HOME/usr/bin:$PATH
share=$HOME/usr/share
mkdir "$HOME/work"
cd "$HOME/work"
touch pack.sok

# typed LINE SET-UP SHELL...: types LINE and a tab into a real shell, and prints what it became.
typed() {
    zsh -f -s -- "$@" <<'SCRIPT'
zmodload zsh/zpty
TERM=xterm zpty shell "${@:3}"
zpty -w shell "$2"'; sokotty() { echo "got" "[$*]"; }; echo "rea"dy'
zpty -r shell output '*ready*'
zpty -w shell "sokotty $1"$'\t'
zpty -r shell output '*got \[*\]*'
output=${output##*got \[}
echo "sokotty ${output%%\]*}"
SCRIPT
}

completed() {
    case $reader in
    bash) typed "$1" ". '$share/bash-completion/completions/sokotty'" bash --norc -i ;;
    zsh) typed "$1" "fpath=('$share/zsh/site-functions' \$fpath); autoload compinit; compinit -Du" zsh -fi ;;
    fish)
        # shellcheck disable=SC2016
        fish -c 'source $argv[1]; complete -C $argv[2]' \
            "$share/fish/vendor_completions.d/sokotty.fish" "sokotty $1" |
            cut -f1 | sed "s|^|sokotty ${1%"${1##* }"}|"
        ;;
    esac
}

expect() {
    local found
    found=$(completed "$1")
    [[ $found == "sokotty $2" ]] || { echo "'$1' became '$found', not '$2'"; exit 1; }
}

if [[ $reader == man ]]; then
    warnings=$(LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings=w -M "$share/man" 6 sokotty 2>&1 >page.txt)
    [[ -z $warnings ]] || { echo "$warnings"; exit 1; }
    grep -q -e '--prefer pushes|moves' page.txt
    cmp "$share/doc/sokotty/LICENSE" "$(dirname "$0")/../../LICENSE"
    sokotty verify tutorial >/dev/null
    exit
fi
command -v zsh >/dev/null || [[ $reader == fish ]] || { echo "SKIPPED: typing needs zsh"; exit 0; }
expect 'verif' 'verify'
expect 'verify pac' 'verify pack.sok'
expect 'path pack.sok --js' 'path pack.sok --json'
expect 'path --prefer p' 'path --prefer pushes'
expect 'verify --moves-file p' 'verify --moves-file pack.sok'
