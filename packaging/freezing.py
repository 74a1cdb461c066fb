"""The steps that the Linux and Windows bundles share."""

import shutil
import zipfile
from functools import cache
from pathlib import Path

from common import (
    BUILD,
    DEPENDENCIES,
    DIST,
    HERE,
    NAME,
    QT_PACKAGES,
    ROOT,
    WHEEL,
    environment,
    fresh,
    need,
    place,
    run,
    say,
)

_PINS = (HERE / "bundle" / "pins.txt").read_text().splitlines()
REQUIREMENTS = (*DEPENDENCIES, *(pin for pin in _PINS if not pin.startswith("#")))
_CARRIED = ("numpy", "platformdirs", "fontpkg_lato", "pyinstaller", "pyside6_essentials")


@cache
def wheel() -> Path:
    """The wheel is made from the sdist, which proves the sdist whole."""
    say("Building the sdist and the wheel")
    python = environment("wheel-tools", "build", "hatchling")
    run(python, "-m", "build", "--no-isolation", "--outdir", DIST, ROOT)
    return WHEEL


def linux_python() -> Path:
    need(*QT_PACKAGES)
    return environment("linux-python", *REQUIREMENTS)


@cache
def icons() -> Path:
    run(linux_python(), HERE / "bundle" / "icons.py", folder := fresh(BUILD / "icons"))
    return folder


def freeze(python: list[object], site_packages: Path, work: Path, **options) -> Path:
    """Freeze the wheel with the given Python. Paths are relative, to suit Wine as well."""
    fresh(site_packages / "chaos_blackjack")
    with zipfile.ZipFile(wheel()) as archive:
        members = [name for name in archive.namelist() if name.startswith("chaos_blackjack/")]
        archive.extractall(site_packages, members)
    say(f"Freezing the game in {work}")
    folder = fresh(work).relative_to(ROOT)
    places = ("--workpath", folder / "work", "--distpath", folder)
    run(*python, "-m", "PyInstaller", *places, "packaging/bundle/game.spec", cwd=ROOT, **options)
    _add_licences(site_packages, work / NAME / "licences")
    return work / NAME


def _add_licences(site_packages: Path, licences: Path) -> None:
    for name in ("LICENSE", "NOTICE.md"):
        place(ROOT / name, licences.parent / name)
    for name in ("LGPL-3", "GPL-3"):  # Qt's wheels come without them
        place(Path("/usr/share/common-licenses", name), licences / "qt" / f"{name}.txt")
    place(ROOT / "resources" / "fonts" / "Cinzel-LICENSE.txt", licences / "cinzel" / "LICENSE")
    versions = []
    for name in _CARRIED:
        (record,) = site_packages.glob(f"{name}-*.dist-info")
        versions.append(f"{record.stem}\n")
        if not name.startswith("pyside6"):
            shutil.copytree(record / "licenses", licences / name)
    (licences / "versions.txt").write_text("".join(versions))
