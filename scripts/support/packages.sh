# shellcheck shell=bash disable=SC2034,SC2154
# Installs the packages of scripts/packages.txt. A part of common.sh.

# packages_for MANAGER JOB...
packages_for() {
    awk -v manager="$1" -v jobs=" ${*:2} " '
        $1 == "job" { for (i = 2; i <= NF; ++i) if ($i == manager) column = i }
        NF && index(jobs, " " $1 " ") && column <= NF && $column != "-" {
            gsub(",", " ", $column)
            printf "%s ", $column
        }' "$root/scripts/packages.txt"
}

package_manager() {
    # Some systems have an apt-get that is not Debian's, and openSUSE can have dnf too.
    has apt-get && has dpkg-query && echo apt && return
    local manager
    for manager in zypper dnf pacman apk brew; do
        has $manager && echo $manager && return
    done
    return 0
}

# is_installed MANAGER PACKAGE
is_installed() {
    case $1 in
    apt) [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$2") == *[ih]i* ]] ;;
    dnf | zypper) rpm --query --whatprovides "$2" ;;
    pacman) pacman --deptest "$2" ;;
    apk) apk info --installed "$2" ;;
    brew) [[ -d $brew_prefix/opt/$2 ]] ;;
    esac </dev/null >/dev/null 2>&1
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1
    shift
    say "installing $*"
    case $manager in
    apt)
        # One broken source among several fails the update, yet the packages may well be there.
        as_root apt-get update -qq || true
        set -- env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    dnf) set -- dnf install --assumeyes "$@" ;;
    pacman) set -- pacman --sync --needed --noconfirm "$@" ;;
    apk) set -- apk add "$@" ;;
    zypper) set -- zypper --non-interactive install --no-recommends "$@" ;;
    brew) brew install "$@" && return || fail "Homebrew could not install the packages" ;;
    esac
    as_root "$@" || fail "could not install the packages; ask root to run: $*"
}

# need [JOB...]: installs what is missing. Where that cannot be told, `unchecked` names the packages.
need() {
    local manager package missing=
    manager=$(package_manager)
    [[ $manager ]] || { unchecked=$(packages_for apt build "$@"); return; }
    [[ $manager != brew ]] || brew_prefix=$(brew --prefix </dev/null)
    for package in $(packages_for "$manager" build "$@"); do
        is_installed "$manager" "$package" || missing+=" $package"
        # Homebrew keeps what macOS has an older copy of, such as ncurses, off the usual paths.
        [[ $manager != brew ]] ||
            export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$brew_prefix/opt/$package
    done
    # shellcheck disable=SC2086
    [[ -z $missing ]] || install_packages "$manager" $missing </dev/null >&2
}
