# shellcheck shell=bash disable=SC2154
# Other systems, as Debian roots and conda-forge environments. They are kept, so a second run is
# quick; delete one to have it made anew. Follows common.sh.

systems=${SOKOTTY_SYSTEMS:-$root/build-systems}
mkdir -p "$systems"

# bootstrap RELEASE: a minimal Debian with an ordinary user, who has sudo.
bootstrap() {
    local base=$systems/minimal-$1
    [[ ! -d $base ]] || return 0
    say "making a root of Debian $1"
    as_root rm -rf --one-file-system "$base.new"
    as_root debootstrap --variant=minbase --include=sudo "$1" "$base.new" >"$systems/debootstrap.log" 2>&1 ||
        fail "debootstrap failed; see $systems/debootstrap.log"
    # Reach the mirror as this system does.
    as_root cp /etc/hosts "$base.new/etc/hosts"
    {
        echo 'DPkg::Options:: "--force-unsafe-io";'
        ! has apt-config || apt-config dump --no-empty Acquire::http Acquire::https
    } | as_root tee "$base.new/etc/apt/apt.conf.d/50sokotty" >/dev/null
    as_root chroot "$base.new" useradd --create-home --shell /bin/bash player
    echo 'player ALL=(ALL) NOPASSWD: ALL' | as_root tee "$base.new/etc/sudoers.d/player" >/dev/null
    as_root mkdir "$base.new/data"
    as_root mv "$base.new" "$base"
}

# use_debian NAME RELEASE: sets `system` to the root of that name, and `checkout` to the copy of
# this checkout in its user's home.
use_debian() {
    system=$systems/$1
    checkout=$system/home/player/sokotty
    need roots
    if [[ ! -d $system ]]; then
        bootstrap "$2"
        as_root cp -a "$systems/minimal-$2" "$system"
    fi
    as_root rsync --recursive --links --perms --checksum --delete --exclude=/.git --exclude='/build*' \
        "$root/" "$checkout"
    as_root chroot "$system" chown -R player /home/player/sokotty
}

# as_player COMMAND: runs it in the home of `system`. The mounts are private, and end with it.
as_player() {
    local settings="LANG=C.UTF-8 TERM=xterm-256color DEBIAN_FRONTEND=noninteractive"
    settings+=" CMAKE_BUILD_PARALLEL_LEVEL=$cores ${SOKOTTY_TEST_DATA:+SOKOTTY_TEST_DATA=/data}"
    # shellcheck disable=SC2016
    as_root unshare --mount bash -ec '
        mount --bind "$1" "$1"
        mount -t proc proc "$1/proc"
        mount -t devpts -o newinstance,ptmxmode=0666 devpts "$1/dev/pts"
        [[ -z $3 ]] || mount --bind -o ro "$3" "$1/data"
        exec chroot "$1" runuser --login player --command "set -eo pipefail; $2"' \
        as_player "$system" "export $settings; $1" "${SOKOTTY_TEST_DATA:-}" </dev/null
}

# conda_environment NAME PLATFORM PACKAGE...: makes $systems/NAME, with the newest that fit together.
conda_environment() {
    local folder=$systems/$1 platform=$2 conda
    shift 2
    [[ $(cat "$folder/wanted" 2>/dev/null) != "$*" ]] || return 0
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
        fail "this needs micromamba, mamba or conda, to fetch from conda-forge: $*"
    say "fetching from conda-forge for $platform: $*"
    rm -rf "$folder"
    CONDA_SUBDIR=$platform CONDA_OVERRIDE_OSX=14 "$conda" create --yes --prefix "$folder" \
        --override-channels --channel conda-forge "$@" </dev/null >"$systems/conda.log" 2>&1 ||
        fail "${conda##*/} failed; see $systems/conda.log"
    echo "$*" >"$folder/wanted"
}
