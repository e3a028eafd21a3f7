# Installs the real MCP clients, and Windows under Wine. scripts/test-heavy sources it after lib.sh.

CLIENT_PACKAGES=(@anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.4 opencode-ai@1.19.5)
WINDOWS_NODE=22.22.2

# install_once FOLDER WHAT COMMAND...: fills FOLDER by running COMMAND in it, unless that has been done.
install_once() {
  [[ -e $1/.complete ]] && return
  say "Installing $2 into $1"
  rm -rf "$1" && mkdir -p "$1"
  (cd "$1" && aside "${@:3}") || die "Could not install $2."
  touch "$1/.complete"
}

prepare_clients() {
  local folder=$tools/clients-$(cksum <<<"${CLIENT_PACKAGES[*]}" | cut -d' ' -f1)
  install_once "$folder" "Claude Code, Codex and opencode" \
    npm install --prefix . --no-audit --no-fund "${CLIENT_PACKAGES[@]}"
  export DSH_BRIDGE_TEST_CLIENTS=$folder/node_modules/.bin
}

# Wine 8 cannot run dsh, so Wine 10 comes with the Debian release that has it.
prepare_wine() {
  ((EUID == 0)) || die "The Windows tests need root, to make a Debian 13 chroot for Wine."
  PATH=$PATH:/usr/sbin:/sbin
  debian_packages "The Windows tests" debootstrap:debootstrap
  export DSH_BRIDGE_TEST_WINE=$tools/wine-trixie
  export DSH_BRIDGE_TEST_WINDOWS_NODE=$tools/nodejs-$WINDOWS_NODE-win-x64
  install_once "$DSH_BRIDGE_TEST_WINE" "Debian 13 with Wine" install_wine
  install_once "$DSH_BRIDGE_TEST_WINDOWS_NODE" "Node for Windows" install_windows_node

  local wheel
  wheel=$(node -p 'const { name, version } = require("./src/launcher/dsh/pinned.ts").PINNED_WHEEL; `${name}==${version}`')
  export DSH_BRIDGE_TEST_WINDOWS_DSH=$tools/dsh-${wheel#*==}-win-x64
  install_once "$DSH_BRIDGE_TEST_WINDOWS_DSH" "dsh for Windows" "$DSH_BRIDGE_TEST_PYTHON" -m pip install \
    --quiet --disable-pip-version-check --no-deps --no-compile --platform win_amd64 --target . "$wheel"
}

# debootstrap mounts /proc in the new system. In a namespace of its own, no mount can stay behind.
install_wine() {
  unshare --mount debootstrap --variant=minbase --include=wine,wine64 trixie . >/dev/null &&
    rm -f var/cache/apt/archives/*.deb
}

install_windows_node() {
  has micromamba || die "Install micromamba so that this script can get Node for Windows."
  micromamba create --yes --quiet --prefix "$PWD/env" --platform win-64 --no-deps \
    --override-channels --channel conda-forge "nodejs=$WINDOWS_NODE" &&
    # With this library the test makes a job object, as Zed does.
    npm install --prefix . --no-audit --no-fund --ignore-scripts --os win32 --cpu x64 koffi@3.1.6
}
