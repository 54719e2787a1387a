name: build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

  platform:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, native: true }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, native: true }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, native: true }
          - { os: windows-11-arm, target: aarch64-pc-windows-msvc, native: true }
          - { os: macos-latest, target: aarch64-apple-darwin, native: true }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-ios }
          - { os: ubuntu-24.04, target: aarch64-linux-android, clang: aarch64-linux-android23-clang }
          - { os: ubuntu-24.04, target: armv7-linux-androideabi, clang: armv7a-linux-androideabi23-clang }
          - { os: ubuntu-24.04, target: x86_64-linux-android, clang: x86_64-linux-android23-clang }
          - { os: ubuntu-24.04, target: wasm32-unknown-emscripten }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      TRIPLE: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      # With it the library is linked against an old glibc.
      - uses: mamba-org/setup-micromamba@v3
        if: endsWith(matrix.target, 'linux-gnu')
      - run: rustup target add "$TRIPLE"
      - name: Link with the NDK
        if: matrix.clang
        env:
          CLANG: ${{ matrix.clang }}
        run: |
          name=$(echo "$TRIPLE" | tr '[:lower:]-' '[:upper:]_')
          tools=$ANDROID_NDK_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin
          echo "CARGO_TARGET_${name}_LINKER=$tools/$CLANG" >> "$GITHUB_ENV"
      - run: cargo xtask dist --target "$TRIPLE"
      - name: Check that the DLL needs no redistributable
        if: runner.os == 'Windows'
        run: test "$(grep --count --ignore-case vcruntime140 dist/runtimes/*/native/carom.dll)" = 0
      - name: Run a first program and the golden scene on the wheel
        if: matrix.native
        run: |
          python -m pip install dist/*.whl
          python tests/packages/first_bounce.py | grep "bounce at 0.638551 s"
          python -m pip install pytest
          python -m pytest bindings/python/tests/test_golden.py
      - uses: actions/upload-artifact@v6
        with:
          name: platform-${{ matrix.target }}
          path: dist

  gather:
    needs: platform
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: platform-*
          merge-multiple: true
          path: dist
      - run: cargo xtask dist --gather
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: dist/*.*
