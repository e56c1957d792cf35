"""The build backend: maturin builds the library, and this adds the `quadrille` binary.

maturin puts either a binary or an extension into a wheel. The command must be a real program, since
it starts itself again to run a user's code, and since Python would take longer to start than most
commands take to finish.

With the setting `manylinux=true`, zig links both for old versions of glibc. `target` names a Rust
target, and `profile=dev` gives a quick build for tests.
"""

import json
import subprocess
from collections.abc import Mapping
from pathlib import Path

import maturin
from maturin import build_sdist, get_requires_for_build_sdist, prepare_metadata_for_build_wheel
from wheel.wheelfile import WheelFile

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_wheel",
]

Settings = Mapping[str, str] | None

# The glibc of manylinux2014.
OLDEST_GLIBC = "2.17"


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    return ["ziglang>=0.14", "cargo-zigbuild>=0.20"] if _is_manylinux(config_settings) else []


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    command = _build_command(config_settings or {})
    name = maturin.build_wheel(wheel_directory, _for_maturin(config_settings), metadata_directory)
    _add_script(Path(wheel_directory, name), command)
    return name


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    command, settings = _build_command(config_settings or {}), _for_maturin(config_settings)
    name = maturin.build_editable(wheel_directory, settings, metadata_directory)
    _add_script(Path(wheel_directory, name), command)
    return name


def _is_manylinux(settings: Settings) -> bool:
    return settings is not None and settings.get("manylinux") == "true"


def _for_maturin(settings: Settings) -> dict[str, list[str]]:
    given = (settings or {}).items()
    flags = [f"--{name}={value}" for name, value in given if name in ("target", "profile")]
    if _is_manylinux(settings):
        flags += ["--zig", "--compatibility=manylinux2014"]
    return {"maturin.build-args": flags}


def _build_command(settings: Mapping[str, str]) -> Path:
    cargo, target = "cargo", settings.get("target")
    if _is_manylinux(settings):
        cargo, target = "cargo-zigbuild", f"{settings['target']}.{OLDEST_GLIBC}"
    flags = ["--locked", "--package=quadrille-cli", "--bin=quadrille"]
    flags += [f"--profile={settings.get('profile', 'dist')}"]
    flags += [f"--target={target}"] if target else []
    flags += ["--message-format=json-render-diagnostics", "--", "-Cstrip=symbols"]
    report = subprocess.run([cargo, "rustc", *flags], stdout=subprocess.PIPE, check=True).stdout
    messages = [json.loads(line) for line in report.splitlines()]
    return Path([it["executable"] for it in messages if it.get("executable")][-1])


def _add_script(wheel: Path, script: Path) -> None:
    whole = wheel.parent / "with-script" / wheel.name
    whole.parent.mkdir()
    with WheelFile(wheel) as source, WheelFile(whole, "w") as target:
        scripts = source.dist_info_path.removesuffix(".dist-info") + ".data/scripts"
        target.write(str(script), f"{scripts}/{script.name}")
        for member in source.infolist():
            # It is written anew on closing.
            if member.filename != source.record_path:
                target.writestr(member, source.read(member))
    whole.replace(wheel)
    whole.parent.rmdir()
