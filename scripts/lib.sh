# Set-up shared by the scripts. Source it from bash. Nothing here needs root, reads stdin or
# writes to stdout, so `scripts/start acp` can be an editor's agent command.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/dsh-bridge/tools

say() { echo "dsh-bridge: $*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }
aside() { "$@" </dev/null >&2; }

# conda_package SPEC WHAT: installs one conda-forge package, once, and prints its bin folder.
# WHAT tells someone who has no micromamba what to install instead.
conda_package() {
  local prefix=$tools/${1//[^a-zA-Z0-9.]/-}
  if [[ ! -e $prefix/.complete ]]; then
    has micromamba || die "Install $2, or install micromamba so that this script can get it."
    say "Getting $1 from conda-forge into $prefix"
    rm -rf "$prefix"
    aside micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1" ||
      die "micromamba could not get $1. Install $2."
    touch "$prefix/.complete"
  fi
  echo "$prefix/bin"
}

# use_conda_package SPEC WHAT: the same, and puts it first on PATH.
use_conda_package() {
  local bin
  bin=$(conda_package "$@") || exit
  export PATH=$bin:$PATH
}

# It prints a string, because under FORCE_COLOR Node would colour a number.
node_major() { "${1:-node}" -p 'process.versions.node.split(".")[0]' </dev/null 2>/dev/null || echo 0; }

prepare_toolchain() {
  (($(node_major) >= 24)) || use_conda_package nodejs=24 "Node 24 or later"
  if [[ $(uname) == Linux ]] && ! has bwrap; then
    use_conda_package bubblewrap "bubblewrap, which is dsh's sandbox (apt install bubblewrap)"
  fi
  install_packages "$root"
}

# install_packages FOLDER: runs `npm ci` there, if its lock file has changed.
install_packages() {
  local installed=$1/node_modules/.installed-lock.json
  if ! cmp -s "$1/package-lock.json" "$installed"; then
    say "Installing npm packages in $1"
    (cd "$1" && aside npm ci --no-audit --no-fund) || exit
    cp "$1/package-lock.json" "$installed"
  fi
}

build() { aside node "$root/scripts/build.mjs"; }

# Exports the programs that tests drive. Each variable can be set beforehand, to test another.
prepare_tests() {
  : "${DSH_BRIDGE_TEST_NODE20:=$(find_node20)}"
  : "${DSH_BRIDGE_TEST_PYTHON:=$(test_python)}"
  prepare_toolchain
  : "${DSH_BRIDGE_DSH:=$(node "$root/scripts/install-runtime.ts")}"
  [[ $DSH_BRIDGE_TEST_NODE20 && $DSH_BRIDGE_TEST_PYTHON && $DSH_BRIDGE_DSH ]] || exit 1
  export DSH_BRIDGE_TEST_NODE20 DSH_BRIDGE_TEST_PYTHON DSH_BRIDGE_DSH
  export PATH=$root/node_modules/.bin:$PATH
}

find_node20() {
  local node bin
  while read -r node; do
    if (($(node_major "$node") == 20)); then echo "$node" && return; fi
  done < <(type -aP node)
  bin=$(conda_package nodejs=20 "Node 20 and set DSH_BRIDGE_TEST_NODE20 to its path") || exit
  echo "$bin/node"
}

test_python() {
  local requirements=$root/test/requirements.txt venv
  venv=$tools/venv-$(cksum <"$requirements" | cut -d' ' -f1)
  if [[ ! -e $venv/.complete ]]; then
    python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null ||
      use_conda_package python=3.12 "Python 3.10 or later, with venv"
    say "Installing the Python clients into $venv"
    aside python3 -m venv --clear "$venv" || exit
    aside "$venv/bin/pip" install --quiet --disable-pip-version-check -r "$requirements" || exit
    touch "$venv/.complete"
  fi
  echo "$venv/bin/python"
}
