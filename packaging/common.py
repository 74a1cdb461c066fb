"""What the builds and the smoke tests share. Needs nothing but Python."""

import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
NAME = "chaos-blackjack"
SOURCE = ROOT / "src" / "chaos_blackjack"
VERSION = next(
    line.split('"')[1]
    for line in (SOURCE / "__init__.py").read_text(encoding="utf-8").splitlines()
    if line.startswith("__version__")
)
DEPENDENCIES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"][
    "dependencies"
]
QT_PACKAGES = tuple(runpy.run_path(str(SOURCE / "preflight.py"))["LIBRARIES"].values())

WHEEL = DIST / f"chaos_blackjack-{VERSION}-py3-none-any.whl"
SDIST = DIST / f"chaos_blackjack-{VERSION}.tar.gz"
TARBALL = DIST / f"{NAME}-{VERSION}-linux-x86_64.tar.gz"
DEB = DIST / f"{NAME}_{VERSION}_amd64.deb"
INSTALLER = DIST / f"{NAME}-{VERSION}-windows-x64-setup.exe"


def say(text: str) -> None:
    print(f"== {text}", flush=True)


def run(*command: object, **options) -> str:
    """A command's output, which is shown only if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words, input="", capture_output=True, encoding="utf-8", errors="replace", **options
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nExit {done.returncode} from: {' '.join(words)}")
    return done.stdout


def fresh(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def place(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def need(*packages: str) -> None:
    """Install the Debian packages that this machine lacks."""
    if not shutil.which("apt-get"):
        sys.exit(f"This step runs on Debian or Ubuntu, with: {' '.join(packages)}")
    listing = run("dpkg-query", "--show", "-f", "${db:Status-Status} ${Package} ${Provides}\n")
    lines = [line for line in listing.splitlines() if line.startswith("installed ")]
    present = set(" ".join(lines).replace(",", " ").split())
    if lacking := [package for package in packages if package not in present]:
        sudo = [] if os.geteuid() == 0 else ["sudo"]
        say(f"Installing{' through sudo' if sudo else ''}: {' '.join(lacking)}")
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        run(*apt, "update")
        run(*apt, "install", "--yes", "--no-install-recommends", *lacking)


def kept(folder: Path, recipe: object, make: Callable[[], object]) -> Path:
    """A folder that is made once, and again only when its recipe changes."""
    stamp = folder.with_name(f"{folder.name}.recipe")
    if not (folder.exists() and stamp.exists() and stamp.read_text() == repr(recipe)):
        say(f"Preparing {folder}")
        stamp.unlink(missing_ok=True)
        fresh(folder).rmdir()
        make()
        stamp.write_text(repr(recipe))
    return folder


def pip_install(python: Path, *arguments: object) -> None:
    run(python, "-m", "pip", "install", "--disable-pip-version-check", *arguments)


@cache
def environment(name: str, *requirements: str) -> Path:
    """The Python of a virtual environment in build/."""
    folder = BUILD / name
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def make() -> None:
        if not importlib.util.find_spec("ensurepip"):
            need("python3-venv")
        run(sys.executable, "-m", "venv", folder)
        pip_install(python, *requirements)

    kept(folder, (sys.version, str(folder), requirements), make)
    return python


@contextmanager
def running(*command: object, **options) -> Iterator[subprocess.Popen]:
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display() -> Iterator[str]:
    """A private X server, so that no window or key reaches the real desktop."""
    need("xvfb")
    server = ("Xvfb", "-displayfd", 1, "-noreset", "-screen", 0, "1366x768x24")
    with running(*server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        yield f":{int(process.stdout.readline())}"
