# shellcheck shell=bash
# Finds or installs what the web build and its tests need. Source it from the project's root.

readonly WASM_TARGET=wasm32-unknown-unknown
readonly CONDA_RUST_VERSION=1.96.0
readonly TOOL_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/quadcade
# shellcheck disable=SC2034 # For the scripts that source this one.
readonly NODE_PROJECT=tests/e2e

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

need_cargo() {
  has cargo || fail "Rust is missing: install it from https://rustup.rs"
}

# conda_install FOLDER PACKAGE...
conda_install() {
  echo "Installing ${*:2} in $1" >&2
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# with_rust_for TARGET COMMAND...
# Runs the command with a Rust that has the target, installing one if need be.
with_rust_for() {
  local target=$1 toolchain=$TOOL_CACHE/rust-$1
  local -x PATH=$PATH
  if [[ ! -d $(rustc --print target-libdir --target "$target" 2>/dev/null) ]]; then
    if [[ -d $toolchain/lib/rustlib/$target ]]; then
      PATH=$toolchain/bin:$PATH
    elif has micromamba; then
      conda_install "$toolchain" "rust=$CONDA_RUST_VERSION" "rust-std-$target=$CONDA_RUST_VERSION"
      PATH=$toolchain/bin:$PATH
    elif has rustup; then
      rustup target add "$target"
    else
      fail "Rust's $target target is missing, and there is no rustup or micromamba to add it"
    fi
  fi
  "${@:2}"
}

with_wasm_rust() {
  with_rust_for "$WASM_TARGET" "$@"
}

# need_node_packages FOLDER
need_node_packages() {
  local folder=$1
  { has node && has npm; } || fail "Node.js is missing: install version 20.19 or later, with npm"
  if [[ ! $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]]; then
    npm ci --prefix "$folder" --no-audit --no-fund >&2
  fi
}

# Leaves the browser's path in CHROMIUM, where the tests look for it.
need_chromium() {
  local name
  for name in ${CHROMIUM:+"$CHROMIUM"} chromium chromium-browser google-chrome; do
    if has "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
    [[ -z ${CHROMIUM:-} ]] || fail "CHROMIUM is $CHROMIUM, which is not a program"
  done
  fail "Chromium is missing: install it (Debian: apt install chromium), or set CHROMIUM to its path"
}

# The bytes that a host with gzip sends for every file of the site.
gzipped_site_bytes() {
  local file
  for file in dist/*; do gzip -9 <"$file"; done | wc -c
}
