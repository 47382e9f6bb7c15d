# Builds each platform's download and the site, and keeps them as the run's artifacts.
name: Downloads

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        # The Linux binaries need a glibc as new as the one that built them, so an older one is used.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - name: Keep line endings, since replays carry their level's text
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal
      - if: runner.os == 'Linux'
        run: tools/setup.sh dist
      - run: node tools/dist.mjs
      - uses: actions/upload-artifact@v4
        with:
          name: oddmoves-${{ runner.os }}
          path: dist/oddmoves-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: make web
      - uses: actions/upload-artifact@v4
        with:
          name: oddmoves-site
          path: |
            dist/web
            dist/itch
          if-no-files-found: error
