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
          - cargo xtask test --online
          - cargo xtask test --outside
          - cargo xtask test --released
          - cargo xtask cross
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The released commit is needed, and Cargo cannot install from a shallow clone.
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile default
      - run: ${{ matrix.command }}

  platforms:
    name: test ${{ matrix.flags }}
    runs-on: ubuntu-24.04
    # Debian, since Ubuntu has its browsers only as snaps and forbids Chromium's sandbox.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size=1g
    strategy:
      fail-fast: false
      matrix:
        flags: [--web, --exact, --on windows, --on wayland, --on arm, --on firefox, --on webkit]
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.flags == '--on firefox' # For geckodriver.
      - run: cargo xtask test ${{ matrix.flags }}

  package:
    name: package for ${{ matrix.platform }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as the one that built it, and this has glibc 2.28.
          - { platform: linux, os: ubuntu-24.04, flags: "", container: "almalinux:8" }
          - { platform: macos, os: macos-latest, flags: "" }
          - { platform: windows, os: windows-latest, flags: "" }
          - { platform: web, os: ubuntu-24.04, flags: --web }
    steps:
      - uses: actions/checkout@v4
      - if: matrix.container
        run: |
          dnf install --assumeyes gcc pkgconf-pkg-config alsa-lib-devel systemd-devel
          curl --proto =https --fail --silent https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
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
