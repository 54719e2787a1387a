"""Puts the native library in the wheel.

Cargo builds it, unless CAROM_PREBUILT_LIBRARY names one. CAROM_WHEEL_PLATFORM replaces this machine's platform tag, for
a library that was built for another.
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FILE_NAMES = {".so": "libcarom.so", ".dylib": "libcarom.dylib", ".dll": "carom.dll"}


def build_library(root: str) -> Path:
    cargo = shutil.which(os.environ.get("CARGO", "cargo"))
    if cargo is None:
        raise RuntimeError("building Carom needs Rust's cargo on PATH, or a library named by CAROM_PREBUILT_LIBRARY")
    command = [cargo, "rustc", "--release", "--locked", "--lib", "--crate-type=cdylib"]
    # Cargo says where the library is, which its configuration and CARGO_TARGET_DIR can change.
    command.append("--message-format=json-render-diagnostics")
    output = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    files = (Path(name) for line in output.splitlines() for name in json.loads(line).get("filenames", ()))
    return next(file for file in files if file.name in FILE_NAMES.values())


def platform_tag() -> str:
    if sys.platform == "darwin":
        # Python itself may be built for two processors, but the library is for one. Rust's own minimum is 11 or lower.
        return f"macosx_11_0_{platform.machine()}"
    return sysconfig.get_platform().replace("-", "_").replace(".", "_")


class LibraryHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        prebuilt = os.environ.get("CAROM_PREBUILT_LIBRARY")
        library = Path(prebuilt).resolve() if prebuilt else build_library(self.root)
        if not library.is_file() or library.suffix not in FILE_NAMES:
            raise RuntimeError(f"CAROM_PREBUILT_LIBRARY must name a .so, .dylib or .dll file, not {library}")
        name = FILE_NAMES[library.suffix]
        if version == "editable":
            # The package is then imported from the checkout, so the library must lie there.
            beside = Path(self.root, "bindings/python/carom", name)
            beside.unlink(missing_ok=True)
            shutil.copy(library, beside)
        else:
            build_data["force_include"][str(library)] = f"carom/{name}"
        build_data["pure_python"] = False
        # ctypes needs no particular interpreter.
        build_data["tag"] = f"py3-none-{os.environ.get('CAROM_WHEEL_PLATFORM') or platform_tag()}"
