# shellcheck shell=bash
# Sets Wine up in target/wine, with GCC 5.3 and Python on its path, and lets `cargo "${for_windows[@]}"`
# build for it. Wine's server is stopped when the script that reads this one ends.

need_windows
need_std x86_64-pc-windows-gnu build

# The library is optimised less than usual, which builds it in half the time.
# shellcheck disable=SC2034
for_windows=(--package quadrille-cli --target x86_64-pc-windows-gnu --target-dir target/windows
  --config profile.dev.package.quadrille.opt-level=1)

tools=Z:$PWD/target/windows-tools
export WINEPREFIX=$PWD/target/wine WINEPATH="$tools/Library/mingw-w64/bin;$tools" WINEDEBUG=-all
# Nothing is downloaded, a crash starts no debugger, and no browser opens.
export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe,winebrowser.exe=
export LC_ALL=C.UTF-8 CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine
unset DISPLAY

mkdir -p "$WINEPREFIX"
trap 'wineserver --kill || true' EXIT
# Wine's services would otherwise start with the first test, and hold its pipes open.
wineserver --persistent </dev/null >/dev/null 2>&1 || true
wine wineboot </dev/null >/dev/null 2>&1
x86_64-w64-mingw32-gcc -Wall -Wextra -Werror -shared crates/quadrille-cli/tests/wine/bcryptprimitives.c \
  -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
