name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0
  # Fixed, since a newer clippy has new warnings, and warnings fail.
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  check:
    name: ${{ matrix.command }}
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        command:
          - bash .ci/run
          - cargo xtask lint --peers
          - cargo xtask test --outside
          - cargo xtask test --released
          - cargo xtask test --web
          - cargo xtask cross
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The released commit is needed, and Cargo cannot install from a shallow clone.
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile default
      - run: ${{ matrix.command }}

  package:
    name: package for ${{ matrix.platform }}
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer: a program needs a C library as new as the one that built it.
          - { platform: linux, os: ubuntu-22.04, flags: "" }
          - { platform: macos, os: macos-latest, flags: "" }
          - { platform: windows, os: windows-latest, flags: "" }
          - { platform: web, os: ubuntu-24.04, flags: --web }
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo xtask package ${{ matrix.flags }}
      - run: cargo xtask run bricks --headless --demo --steps 600
      - uses: actions/upload-artifact@v4
        with:
          name: games-${{ matrix.platform }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error
