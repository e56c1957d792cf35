# Builds a wheel and a plain binary for each platform, tests them there, and keeps them as artifacts.
# It publishes nothing.
name: Release

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: aarch64-pc-windows-msvc, runner: windows-11-arm }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.target }}
      - name: Build the wheel
        run: tools/build-wheel target/wheel "$TARGET"
      - name: Test the wheel and its command
        run: |
          python3 -m pip install pytest "$(echo target/wheel/*.whl)[gym]"
          python3 -m pytest
      - name: Take the binary out of the wheel
        run: |
          python3 -m zipfile --extract target/wheel/*.whl target/unpacked
          mv target/unpacked/*.data/scripts "quadrille-$TARGET"
          chmod +x "quadrille-$TARGET"/*
          cp LICENSE-* README*.md "quadrille-$TARGET"
      # That machine has only a Clang that builds with MSVC's library.
      - if: matrix.target == 'aarch64-pc-windows-msvc'
        uses: msys2/setup-msys2@v2
        id: msys2
        with:
          msystem: CLANGARM64
          install: mingw-w64-clang-aarch64-clang
      - name: Check programs in C, C++ and Python
        env:
          MSYS2: ${{ steps.msys2.outputs.msys2-location }}
        run: tools/try-check "quadrille-$TARGET/quadrille" ${MSYS2:+--compiler "$MSYS2/clangarm64"}
      # An artifact keeps no permissions, so the binary goes into an archive first.
      - name: Pack the binary
        run: |
          case $TARGET in
            *-windows-*) python3 -m zipfile --create "quadrille-$TARGET.zip" "quadrille-$TARGET" ;;
            *) tar czf "quadrille-$TARGET.tar.gz" "quadrille-$TARGET" ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: target/wheel/*.whl
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: binary-${{ matrix.target }}
          path: |
            quadrille-${{ matrix.target }}.tar.gz
            quadrille-${{ matrix.target }}.zip
          if-no-files-found: error
