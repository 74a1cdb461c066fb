"""Windows' own Python under Wine, and what Wine lacks for it. None of that goes in the bundle."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from common import BUILD, fresh, kept, need, pip_install, place, run
from freezing import REQUIREMENTS, linux_python

PYTHON = BUILD / "windows-python"
SITE_PACKAGES = PYTHON / "Lib" / "site-packages"
PREFIX = BUILD / "wine"

_PYTHON_VERSION = "3.12"
_SYSTEM = PREFIX / "drive_c" / "windows" / "system32"
_OVERRIDES = (
    "mscoree,mshtml,winemenubuilder.exe=d",
    "ucrtbase=n,b",  # Wine's own is incomplete
    "mscms=n,b",
    "_wmi.pyd=d",  # Wine cannot answer it
)
_SPEAKERS = r"HKLM\Software\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Render"
_CONTAINER_ID = "{8C7ED206-3F8A-4827-B3AB-AE9E1FAEFC6C},2"
_NO_COLOUR_PROFILES = "".join(
    f"void *{name}() {{ return 0; }}\n"
    for name in (
        "OpenColorProfileW",
        "CloseColorProfile",
        "GetColorProfileFromHandle",
        "WcsCreateIccProfile",
    )
)


@contextmanager
def session(surroundings: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """The environment in which `wine` runs a Windows program."""
    need("wine", "wine64", "gcc-mingw-w64-x86-64-win32")
    variables = {
        **surroundings,
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
    }
    kept(PYTHON, (_PYTHON_VERSION, REQUIREMENTS), _make_python)
    try:
        kept(PREFIX, (REQUIREMENTS, _NO_COLOUR_PROFILES), lambda: _make_prefix(variables))
        _quietly(variables, "wineserver", "--persistent")
        _quietly(variables, "wine", "wineboot")
        yield variables
    finally:
        _quietly(variables, "wineserver", "--kill")  # this prefix's server only
        _quietly(variables, "wineserver", "--wait")


def with_python(variables: dict[str, str]) -> dict[str, str]:
    """Only for building: an installed game must not find Python's libraries this way."""
    return variables | {"WINEPATH": "Z:" + str(PYTHON / "Library" / "bin").replace("/", "\\")}


def connect_speakers(variables: dict[str, str]) -> None:
    """Qt passes over a sound device that has no container id, and Wine gives none."""
    list_devices = "import ctypes; ctypes.windll.winmm.waveOutGetNumDevs()"
    run("wine", PYTHON / "python.exe", "-c", list_devices, env=with_python(variables))
    for key in run("wine", "reg", "query", _SPEAKERS, env=variables).split():
        if device := re.search(r"\{.*\}$", key):
            value = ("/v", _CONTAINER_ID, "/d", device[0], "/f")
            run("wine", "reg", "add", rf"{key}\Properties", *value, env=variables)


def _quietly(variables: dict[str, str], *command: str) -> None:
    """Wine's services would inherit a pipe, and hold it open."""
    subprocess.run(command, env=variables, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def _from_conda_forge(folder: Path, *packages: str) -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba and put it on PATH: it fetches Python for Windows.")
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", folder, *source, *packages)


def _make_python() -> None:
    _from_conda_forge(PYTHON, f"python={_PYTHON_VERSION}")
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # Wine could take it for Lib
    target = ("--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary=:all:")
    only_on_windows = ("pefile", "pywin32-ctypes")  # pip reads markers as Linux
    place_there = ("--target", SITE_PACKAGES, "--no-compile")
    pip_install(linux_python(), *target, *place_there, *REQUIREMENTS, *only_on_windows)


def _make_prefix(variables: dict[str, str]) -> None:
    _quietly(variables, "wine", "wineboot", "--init")
    _quietly(variables, "wine", "winecfg", "-v", "win10")
    _quietly(variables, "wineserver", "--wait")
    work = fresh(BUILD / "wine-shims")
    place(PYTHON / "ucrtbase.dll", _SYSTEM / "ucrtbase.dll")
    # Windows has ICU under plain names. conda-forge's names end in its version.
    _from_conda_forge(work / "icu", "--no-deps", "icu")
    (library,) = (work / "icu/Library/bin").glob("icuuc[0-9]*.dll")
    version = library.stem.removeprefix("icuuc")
    for name in (library.name, f"icudt{version}.dll"):
        place(library.with_name(name), _SYSTEM / name)
    imports = run("x86_64-w64-mingw32-objdump", "-p", SITE_PACKAGES / "PySide6/Qt6Core.dll")
    names = re.findall(r"\bucnv_\w+", imports, re.IGNORECASE)
    forwards = "".join(f"{name} = {library.stem}.{name}_{version}\n" for name in names)
    (work / "icuuc.def").write_text(f"EXPORTS\n{forwards}")
    (work / "mscms.c").write_text(_NO_COLOUR_PROFILES)
    for source in (work / "icuuc.def", work / "mscms.c"):
        run("x86_64-w64-mingw32-gcc", "-shared", "-o", _SYSTEM / f"{source.stem}.dll", source)
