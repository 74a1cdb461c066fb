"""Install what is missing, then `play` or `check`. Needs nothing but Python."""

import hashlib
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = TOOLS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy", "--strict", "src"),
    ("lint-imports",),
)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: object) -> None:
    """Set-up talks on standard error, so that `play deal --json` prints only JSON."""
    words = [str(word) for word in command]
    if subprocess.run(words, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit(f"Set-up stopped, because this failed: {' '.join(words)}")


def missing_packages() -> "list[str]":
    """The Debian packages that this machine lacks."""
    preflight = runpy.run_path(str(ROOT / "src" / "chaos_blackjack" / "preflight.py"))
    packages = list(preflight["missing"](preflight["LIBRARIES"]).values())
    if not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
        packages.append("fonts-dejavu-core")
    if not importlib.util.find_spec("ensurepip"):
        packages.append(f"python{sys.version_info[0]}.{sys.version_info[1]}-venv")
    return packages


def install_system_packages() -> bool:
    """Failing is not fatal: some serve only sound, and the game names any that it needs."""
    packages = missing_packages() if sys.platform == "linux" and shutil.which("apt-get") else []
    if not packages:
        return True
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    say(f"Installing system packages{' through sudo' if sudo else ''}: {' '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if not sudo or shutil.which("sudo"):
        subprocess.run([*apt, "update"], stdout=sys.stderr)
        install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
        if not subprocess.run(install, stdout=sys.stderr).returncode:
            return True
    say(f"That did not work. As root, run: apt-get install {' '.join(packages)}")
    return False


def prepare(task: str) -> None:
    """A stamp records what was installed, so that the second run starts at once."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamps = {VENV / f"ready-to-{task}", VENV / "ready-to-check"}
    if PYTHON.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    complete = install_system_packages()
    if not (PYTHON.exists() and shutil.which("pip", path=str(TOOLS))):
        say(f"Making a virtual environment in {VENV}")
        run(sys.executable, "-m", "venv", "--clear", VENV)
    say("Installing the Python packages. The first time, this takes a minute or two.")
    target = ".[dev]" if task == "check" else "."
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target)
    run(PYTHON, "-m", "compileall", "-q", "src")
    if complete:
        (VENV / f"ready-to-{task}").write_text(wanted)


def play(arguments: "list[str]") -> int:
    command = [str(PYTHON), "-m", "chaos_blackjack", *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.run(command).returncode


def check(arguments: "list[str]") -> int:
    """Every check runs, so that one failure does not hide the next."""
    failed = []
    for tool, *words in (*CHECKS, ("pytest", *arguments)):
        print(f"== {' '.join([tool, *words])}", flush=True)
        if subprocess.run([str(TOOLS / tool), *words], cwd=ROOT).returncode:
            failed.append(tool)
    if failed:
        say(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    tasks = {"play": play, "check": check}
    if len(sys.argv) < 2 or sys.argv[1] not in tasks:
        sys.exit("usage: bootstrap.py play|check [ARGUMENTS]")
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Chaos Blackjack needs Python 3.11 or later, not {sys.version.split()[0]}.")
    prepare(sys.argv[1])
    sys.exit(tasks[sys.argv[1]](sys.argv[2:]))
