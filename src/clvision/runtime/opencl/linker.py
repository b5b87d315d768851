"""The linker that PoCL starts at a kernel's first launch, and without which it aborts the process.

It is the system's `ld` with the libraries of gcc and libc or, failing that, the one in the
`ziglang` package, which the extra `linker` installs.
"""

import functools
import glob
import importlib.util
import json
import os
import shlex
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from clvision.files import replacing
from clvision.runtime.opencl import kernel_cache

# Where Clang looks for gcc's libraries, and which libraries it asks for.
_GCC_FOLDERS = "/usr/lib*/gcc/*/*", "/opt/rh/*/root/usr/lib/gcc/*/*"
_LIBRARIES = "-lgcc", "-lgcc_s", "-lc"

# The process has already loaded all that a kernel calls, so it needs none of those libraries.
_SCRIPT = """#!/bin/sh
for argument; do
    shift
    case $argument in -l*) ;; *) set -- "$@" "$argument" ;; esac
done
exec {zig} ld.lld "$@"
"""


def _stamps(paths: list[str]) -> list[list[object]]:
    return [[path, (status := os.stat(path)).st_size, status.st_mtime_ns] for path in paths]


@functools.cache
def _system_fault() -> str | None:
    """Why the system's linker cannot link. A success holds until a file that it used changes."""
    ld, folder = shutil.which("ld"), kernel_cache.working_folder()
    if ld is None:
        return "there is no ld on PATH"
    if folder is None:  # nowhere to try it, and PoCL has nowhere to work either
        return None
    record = kernel_cache.cache_folder() / "linker.json"
    with suppress(OSError, ValueError, TypeError, LookupError):
        known = json.loads(record.read_bytes())
        if known == _stamps([ld, *(stamp[0] for stamp in known[1:])]):
            return None

    places = [place for pattern in _GCC_FOLDERS for place in glob.glob(pattern)]
    places += filter(None, os.environ.get("LIBRARY_PATH", "").split(os.pathsep))
    command = [ld, "-shared", "--trace", "-o", str(folder / "trial.so")]
    command += [*(f"-L{place}" for place in places), *_LIBRARIES]
    try:
        trial = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        return f"{ld} cannot be run: {error.strerror}"
    if trial.returncode:
        return trial.stderr.strip().partition("\n")[0] or f"{ld} fails"
    with suppress(OSError):
        used = _stamps([ld, *sorted(filter(os.path.isfile, set(trial.stdout.splitlines())))])
        record.parent.mkdir(parents=True, exist_ok=True)
        with replacing(record) as partial:
            partial.write_text(json.dumps(used))
    return None


def _zig() -> str | None:
    package = importlib.util.find_spec("ziglang")
    if package is None or package.origin is None:
        return None
    return shutil.which("zig", path=Path(package.origin).parent)


def obstacle() -> str | None:
    """Why PoCL cannot link kernels, or None if it can once `provide` is called."""
    fault = _system_fault()
    if fault is None or (_zig() and kernel_cache.working_folder()):
        return None
    return (
        f"PoCL needs a linker, but {fault}; install gcc (Debian, Ubuntu: apt-get install gcc "
        "libc6-dev; Fedora: dnf install gcc) or, without root, clvision's extra 'linker' "
        "(pip install ziglang)"
    )


def provide() -> None:
    """Put ziglang's linker where PoCL finds it, if the system's does not work.

    Clang searches PATH at each link, so that stays changed. It prefers a name that begins with its
    target to plain `ld`, and other programs' `ld` stays as it was.
    """
    folder = kernel_cache.working_folder()
    if not (folder and _system_fault() and (zig := _zig())):
        return
    for vendor in ("unknown", "pc", "conda"):
        script = folder / f"{os.uname().machine}-{vendor}-linux-gnu-ld"
        if not script.exists():
            script.write_bytes(os.fsencode(_SCRIPT.format(zig=shlex.quote(zig))))
            script.chmod(0o700)
    path = os.environ.get("PATH", os.defpath).split(os.pathsep)
    if str(folder) not in path:
        os.environ["PATH"] = os.pathsep.join([*path, str(folder)])
