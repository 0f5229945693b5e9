# Makes a release from a tag such as v3.0.0. See docs/contributing/downloads.md.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # First, because a wrong tag or a source that has moved shows in a minute.
  sources:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python -m tools.dist.release notes "$GITHUB_REF_NAME"
      - run: python -m pip install --group release
      - run: python -m tools.dist.sources
      - uses: actions/upload-artifact@v7
        with:
          name: sources
          path: dist/

  download:
    needs: sources
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: python -m pip install -r requirements.txt
      - run: python -m tools.dist --tests -n auto
      - run: python -m tools.dist
      - run: python -m tools.dist.trial
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/

  publish:
    needs: download
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: python3 -m tools.dist.release checksums
      - run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file dist/notes.md
          dist/shliff-shloff-* dist/SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
