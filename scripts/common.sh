# shellcheck shell=bash
# What the scripts share: installing packages, and preparing a build folder.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# need PURPOSE GROUP...: installs what is missing of these groups in packages.txt.
need() {
    local purpose=$1 group package wanted=() missing=() as_root=()
    shift
    for group; do
        mapfile -t -O "${#wanted[@]}" wanted < <(packages_in "$group")
    done

    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "To $purpose you need these packages, by their Debian names: ${wanted[*]}" >&2
        return
    fi

    for package in "${wanted[@]}"; do
        [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$package" 2>/dev/null) == *'<installed>'* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "To $purpose, these packages must be installed: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        echo "Installing them with sudo, which may ask for your password." >&2
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -q >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qy --no-install-recommends "${missing[@]}" </dev/null >&2
}

packages_in() {
    awk -v group="$1:" '$1 == group { for (i = 2; i <= NF; i++) print $i }' \
        "$root/scripts/packages.txt"
}

# configure FOLDER [OPTION...]: makes it a build folder. The Meson options apply if it is new.
configure() {
    local folder=$1 stamp=$1/source-folder
    shift
    if [[ ! -f $folder/build.ninja ]]; then
        meson setup "$@" "$folder" "$root" >&2
    elif [[ -f $stamp && $(<"$stamp") != "$root" ]]; then
        # Meson keeps absolute paths, which moving the checkout has made wrong.
        meson setup --wipe "$@" "$folder" "$root" >&2
    fi
    echo "$root" >"$stamp"
}

# build FOLDER [OPTION...]: configures, and compiles everything.
build() {
    configure "$@"
    ninja -C "$1" >&2
}
