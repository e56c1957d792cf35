# shellcheck shell=bash
# Installs the tools that the scripts of this folder lack.

# need_packages PACKAGE...: installs the Debian packages.
need_packages() {
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  [ -n "${apt_is_fresh:-}" ] || "${sudo[@]}" apt-get update -qq
  export apt_is_fresh=1
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need COMMAND PACKAGE...: installs the Debian packages unless the command exists.
need() {
  command -v "$1" >/dev/null || need_packages "${@:2}"
}

# Prints the folder of the programs in target/venv.
venv_folder() {
  case $OSTYPE in msys* | cygwin*) echo target/venv/Scripts ;; *) echo target/venv/bin ;; esac
}

# need_in_venv COMMAND PACKAGE...: installs the Python packages unless target/venv has the command.
need_in_venv() {
  [ -x "$(venv_folder)/$1" ] && return
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
  [ -x "$(venv_folder)/pip" ] || python3 -m venv target/venv
  "$(venv_folder)/pip" install --quiet "${@:2}"
}

need_linters() {
  need cppcheck cppcheck
  need_in_venv mypy ruff==0.17.8 mypy==1.18.2
}

need_python_tools() {
  need_in_venv mypy ruff==0.17.8 mypy==1.18.2
  need_in_venv pytest pytest==9.2.0 gymnasium==1.4.0 pillow maturin wheel
}

# need_lowest_dependencies FOLDER: installs there the lowest versions that pyproject.toml allows.
need_lowest_dependencies() {
  local pins
  pins=$(grep -oE '[A-Za-z][A-Za-z0-9_.-]*>=[0-9.]+' pyproject.toml | sed 's/>=/==/')
  [ "$pins" = "$(cat "$1/pins.txt" 2>/dev/null)" ] && return
  rm -rf "$1"
  xargs "$(venv_folder)/pip" install --quiet --no-compile --no-warn-conflicts --target "$1" <<<"$pins"
  echo "$pins" >"$1/pins.txt"
}

need_browsers() {
  need npm nodejs npm
  need chromedriver chromium chromium-driver
  need firefox-esr firefox-esr
  need WebKitWebDriver webkit2gtk-driver
  need xvfb-run xvfb xauth
}

need_arm() {
  need qemu-aarch64 qemu-user
  need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
}

need_problemtools() {
  need g++ g++
  need python3 python3
  need pypy3 pypy3
  need tidy tidy
  need dvisvgm dvisvgm
  need_linters
  need_in_venv verifyproblem problemtools==1.20260907
  kpsewhich luacode.sty subfigure.sty ulem.sty ptmr7t.tfm >/dev/null 2>&1 ||
    need_packages texlive-fonts-recommended texlive-latex-extra texlive-luatex texlive-plain-generic
}

# need_from_conda FOLDER PACKAGE...: installs conda-forge's packages in target/FOLDER, and puts them on the path.
need_from_conda() {
  if [ ! -d "target/$1/conda-meta" ]; then
    command -v micromamba >/dev/null || { echo "error: installing ${*:2} needs micromamba" >&2 && exit 2; }
    micromamba create --yes --quiet --prefix "$PWD/target/$1" --channel conda-forge "${@:2}" >/dev/null
  fi
  export PATH="$PWD/target/$1/bin:$PATH"
}

# need_target TARGET VERSION: puts a Rust on the path that builds for the target. If rustup cannot
# add the target, that is conda-forge's of this version.
need_target() {
  [ -d "$(rustc --print target-libdir --target "$1" 2>/dev/null)" ] && return
  [ ! -d "target/rust-$2" ] && rustup target add "$1" 2>/dev/null && return
  # Only the compiler is wanted, and not the C toolchain that it would bring.
  need_from_conda "rust-$2" --no-deps {rust,"rust-std-$1","rust-std-$(uname -m)-unknown-linux-gnu"}="$2"
}

# Installs what builds the static site, and tells Cargo how to compile tree-sitter's C for it.
need_site_tools() {
  need cc build-essential
  need npm nodejs npm
  need clang clang
  need llvm-ar llvm
  need_target wasm32-unknown-unknown 1.96
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
  # tree-sitter has headers for this target, which its older grammars do not know of.
  local crate
  crate=$(cargo metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown |
    grep -oE '"manifest_path":"[^"]*/tree-sitter-language-[^"/]*' | cut -d '"' -f 4)
  export CC_wasm32_unknown_unknown=clang AR_wasm32_unknown_unknown=llvm-ar CC_SHELL_ESCAPED_FLAGS=1
  export CFLAGS_wasm32_unknown_unknown="-isystem '$crate/wasm/include' -include stddef.h -Dstatic_assert=_Static_assert -DNDEBUG"
}

# need_std TARGET build|check: lets the machine's own Rust build for the target, or only check. If
# rustup cannot add the target, its standard library is made from source, in target/std.
need_std() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] && return
  local version root library libs flags=CARGO_TARGET_${1//-/_}_RUSTFLAGS
  version=$(rustc --version | cut -d ' ' -f 2)
  root=$PWD/target/std/$version
  library=$PWD/target/rust-src-$version/lib/rustlib/src/rust/library
  libs=$root/lib/rustlib/$1/lib
  if [ ! -d "$libs" ]; then
    rustup target add "$1" 2>/dev/null && return
    need_from_conda "rust-src-$version" --no-deps rust-src="$version"
    (
      export RUSTC_BOOTSTRAP=1 RUSTFLAGS="-Zforce-unstable-if-unmarked --cap-lints allow"
      CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo "$2" --quiet --release --manifest-path "$library/sysroot/Cargo.toml" \
        --features panic-unwind --target "$1" --target-dir "$root/build"
      mkdir -p "$libs.new"
      cp "$root/build/$1"/release/deps/*.{rlib,rmeta} "$libs.new" 2>/dev/null || [ "$2" = check ]
      if [[ $1 = *-windows-gnu ]]; then
        for part in rsbegin rsend; do
          rustc --cap-lints allow --emit obj --target "$1" -o "$libs.new/$part.o" "$library/rtstartup/$part.rs"
        done
      fi
      mv "$libs.new" "$libs"
    )
  fi
  export "${flags^^}=--sysroot $root"
}

# Installs the cross compiler, Wine, and in target/windows-tools a GCC 5.3 and a Python for Windows.
need_windows() {
  need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
  need wine wine wine64
  (need_from_conda windows-tools --platform win-64 m2w64-gcc python=3.8)
  # Wine would take this folder, which holds only pip, for Python's own `Lib`.
  rm -rf target/windows-tools/lib
}

# Installs the compiler and the C++ library of macOS, as Debian builds them.
need_macos() {
  need clang clang
  compgen -G '/usr/lib/llvm-*/lib/libc++abi.a' >/dev/null || need_packages libc++-dev libc++abi-dev
}
