name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  GO_VERSION: 1.26.x # the latest patch, where go.mod names the oldest that works

jobs:
  linux:
    name: Lint and test on Linux
    runs-on: ubuntu-latest
    container: node:20-bookworm # Debian 12, which .ci/run is written for
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # make apidiff reads the releases' commits
      - uses: actions/setup-go@v5
        with:
          go-version: ${{ env.GO_VERSION }}
          check-latest: true
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  desktops:
    name: Test on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: ${{ env.GO_VERSION }}
          check-latest: true
      # With CI=true the tests that need Chromium, QEMU or an X display would fail instead of skipping.
      - run: CI=false RIMEFALL_SLOW_TESTS=true go test ./...
        shell: bash

  dist:
    name: Build the release
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the version comes from the last tag
      - uses: actions/setup-go@v5
        with:
          go-version: ${{ env.GO_VERSION }}
          check-latest: true
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release

  publish:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [linux, desktops, dist]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
