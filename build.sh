#!/usr/bin/env bash
# Builds, serves, tests, times and packages gpscope. It needs Go and Node, and installs the rest.
set -euo pipefail
cd "$(dirname "$0")"

linter_version=v2.15.0

fail() {
  echo "build.sh: $*" >&2
  exit 1
}

install_packages() {
  command -v go >/dev/null || fail "Go 1.26 or later is needed"
  command -v npm >/dev/null || fail "Node 20.11 or later is needed, with npm"
  if ! cmp -s site/package-lock.json site/node_modules/.installed; then
    (cd site && npm ci --include=dev --no-audit --no-fund --loglevel=error)
    cp site/package-lock.json site/node_modules/.installed
  fi
}

install_linter() {
  if ! .tools/golangci-lint version 2>/dev/null | grep -qF " ${linter_version#v} "; then
    echo "Building golangci-lint $linter_version, once."
    GOBIN="$PWD/.tools" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$linter_version"
  fi
}

# Sets CHROMIUM to a browser for the tests and the benchmark.
install_chromium() {
  local name as_root=()
  for name in "${CHROMIUM:-}" chromium google-chrome chromium-browser \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" "/Applications/Chromium.app/Contents/MacOS/Chromium"; do
    if CHROMIUM=$(command -v "$name"); then
      export CHROMIUM
      return
    fi
  done
  [ "$(id -u)" = 0 ] || as_root=(sudo -n)
  if command -v apt-get >/dev/null && "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null; then
    CHROMIUM=$(command -v chromium)
    export CHROMIUM
    return
  fi
  fail "no Chromium found. Install Chromium or Chrome (Debian: sudo apt-get install chromium), or set CHROMIUM to its path"
}

build() {
  install_packages
  node site/builder/build.js
}

lint() {
  install_linter
  go vet ./...
  GOOS=js GOARCH=wasm go vet ./...
  .tools/golangci-lint run
  GOOS=js GOARCH=wasm .tools/golangci-lint run
  (cd site && npx tsc && npx eslint .)
}

case "${1:-build}" in
  build)
    build
    ;;
  serve)
    build
    exec node site/builder/serve.js
    ;;
  test)
    build
    install_chromium
    lint
    go test ./...
    node --test --test-concurrency=1 site/tests/*.test.js
    ;;
  bench)
    build
    install_chromium
    node site/bench/bench.js "${@:2}"
    ;;
  package)
    build
    node site/builder/package.js
    ;;
  *)
    fail "usage: ./build.sh [build | serve | test | bench | package]"
    ;;
esac
