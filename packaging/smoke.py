"""Install what is in dist/, play a round, remove it: python packaging/smoke.py WAY...|all"""

import argparse
import configparser
import getpass
import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import wine
from bundle.trim import PART_OF_WINDOWS
from common import (
    BUILD,
    DEB,
    DEPENDENCIES,
    INSTALLER,
    NAME,
    ROOT,
    TARBALL,
    VERSION,
    WHEEL,
    environment,
    fresh,
    kept,
    need,
    pip_install,
    place,
    run,
    running,
    say,
)
from playtest import Desktop, Installed, desktop, expect, expect_save_kept, play, wait_for

_GIT = f"git+{ROOT.as_uri()}"
_PLAYER = 1000


def _at_home(home: Path) -> dict[str, Path]:
    return {"data": home / ".local/share" / NAME, "config": home / ".config" / NAME}


def _python_game(name: str, folder: Path, room: Desktop) -> Installed:
    (resources,) = folder.glob("**/lib/python*/site-packages/chaos_blackjack/resources")
    programs = [folder / "bin" / NAME], [folder / "bin" / f"{NAME}-gui"]
    return Installed(name, *programs, room.variables, resources, **_at_home(folder))


def with_pip(name: str, sources: list[object], folder: Path, room: Desktop) -> None:
    run(sys.executable, "-m", "venv", folder)
    pip_install(folder / "bin/python", "--no-compile", *sources)
    play(game := _python_game(name, folder, room), room)
    run(folder / "bin/python", "-m", "pip", "uninstall", "--yes", NAME)
    expect_save_kept(game)


def with_tool(name: str, tool: list[str], source: object, folder: Path, room: Desktop) -> None:
    program = environment("smoke-tools", "pipx", "uv").with_name(tool[0])
    homes = dict.fromkeys(("PIPX_HOME", "PIPX_MAN_DIR", "UV_TOOL_DIR"), str(folder / "tools"))
    homes |= dict.fromkeys(("PIPX_BIN_DIR", "UV_TOOL_BIN_DIR"), str(folder / "bin"))
    variables = os.environ | homes | {"UV_PYTHON": sys.executable, "PIPX_DEFAULT_BACKEND": "pip"}
    run(program, *tool[1:], "install", source, env=variables, cwd=folder)
    play(game := _python_game(name, folder, room), room)
    run(program, *tool[1:], "uninstall", NAME, env=variables)
    expect_save_kept(game)


def tarball(folder: Path, room: Desktop) -> None:
    run("tar", "--extract", "--file", TARBALL, "--directory", fresh(folder / "My gämes"))
    bundle = folder / "My gämes" / f"{NAME}-{VERSION}"
    resources, program = bundle / "_internal/chaos_blackjack/resources", [bundle / NAME]
    game = Installed("tarball", program, program, room.variables, resources, **_at_home(folder))
    play(game, room)
    shutil.rmtree(bundle)
    expect_save_kept(game)


def deb(suite: str, folder: Path, room: Desktop) -> None:
    """In a minimal Debian with no Python, so a missing dependency shows."""
    expect(os.geteuid() == 0, "installing the .deb in a clean root needs root")
    need("debootstrap")
    base, root = BUILD / f"debian-{suite}", folder / "root"
    kept(base, suite, lambda: run("debootstrap", "--variant=minbase", suite, base))
    run("cp", "--archive", base, root)
    place(DEB, root / "tmp" / DEB.name)
    # The mounts belong to this one command, and end with it.
    enter = ["unshare", "--mount", f"--mount-proc={root}/proc", "chroot"]
    apt = [*enter, root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--yes"]
    apt += ["-oDpkg::Options::=--force-unsafe-io"]  # the root is thrown away
    run(*apt, "update")
    run(*apt, "install", "--no-install-recommends", f"/tmp/{DEB.name}")
    expect(not list(root.glob("usr/bin/python*")), "the clean root has a Python")
    folders = _at_home(root / "home/player")
    folders["config"].mkdir(parents=True)
    run("chown", "--recursive", _PLAYER, root / "home/player")
    (root / "tmp/pulse").hardlink_to(folder / "pulse")
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(root / "usr/share/applications" / f"{NAME}.desktop", "utf-8")
    as_player = [*enter, f"--userspec={_PLAYER}:{_PLAYER}", root]
    game = Installed(
        f"deb-{suite}",
        [*as_player, NAME],
        [*as_player, entry["Desktop Entry"]["Exec"]],
        room.variables | {"HOME": "/home/player", "PULSE_SERVER": "unix:/tmp/pulse"},
        root / "usr/lib" / NAME / "_internal/chaos_blackjack/resources",
        **folders,
    )
    play(game, room)
    run(*apt, "purge", NAME)
    expect_save_kept(game)


def lintian(folder: Path, room: Desktop) -> None:
    need("lintian")
    run("lintian", "--fail-on", "error,warning", DEB)
    say("Passed: lintian")


def windows(folder: Path, room: Desktop) -> None:
    with wine.session(room.variables) as variables:
        user = wine.PREFIX / "drive_c/users" / getpass.getuser() / "AppData"
        home, data = user / "Local/Programs/Chaos Blackjack", user / "Local" / NAME
        shortcut = user / "Roaming/Microsoft/Windows/Start Menu/Programs/Chaos Blackjack.lnk"
        for leftover in (home, data):
            shutil.rmtree(leftover, ignore_errors=True)
        shortcut.unlink(missing_ok=True)
        wine.connect_speakers(variables)
        run("wine", INSTALLER, "/S", env=variables)
        in_menu = shortcut.exists() and b"-gui.exe" in shortcut.read_bytes()
        expect(in_menu, "the Start menu has no entry for the windowed program")
        shims = [path.name for path in home.rglob("*.dll") if PART_OF_WINDOWS.match(path.name)]
        expect(not shims, f"the bundle holds {shims}")
        # Wine's stand-ins would hide a runtime library that the bundle lacks.
        runtime = "msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1"
        variables["WINEDLLOVERRIDES"] += f";{runtime}=n"
        # Through `start` it has no standard streams, as from the Start menu.
        windowed = ["wine", "start", "/wait", "/unix", home / f"{NAME}-gui.exe"]
        resources = home / "_internal/chaos_blackjack/resources"
        console = ["wine", home / f"{NAME}.exe"]
        game = Installed("windows", console, windowed, variables, resources, data, data)
        game.in_german = {"LC_ALL": "de_DE.UTF-8"}  # Wine makes this Windows' display language
        play(game, room)
        with running(*windowed, "--table", "roulette", env=variables) as process:
            wait_for(room.has_window, "the windowed program to show its error")
            room.screenshot("windows-error")
            room.xdotool("key", "Return")
            wait_for(lambda: process.poll() is not None, "the error to be dismissed")
        run("wine", home / "uninstall.exe", "/S", env=variables)
        wait_for(lambda: not home.exists() and not shortcut.exists(), "the uninstaller")
        expect_save_kept(game)


_FLOORS = [requirement.replace(">=", "==") for requirement in DEPENDENCIES]
WAYS = {
    "pip": partial(with_pip, "pip", [WHEEL]),
    "pip-git": partial(with_pip, "pip-git", [_GIT]),
    "pipx": partial(with_tool, "pipx", ["pipx"], WHEEL),
    "pipx-git": partial(with_tool, "pipx-git", ["pipx"], _GIT),
    "uv": partial(with_tool, "uv", ["uv", "tool"], WHEEL),
    "uv-git": partial(with_tool, "uv-git", ["uv", "tool"], _GIT),
    "floors": partial(with_pip, "floors", [WHEEL, *_FLOORS]),
    "tarball": tarball,
    "deb": partial(deb, "bookworm"),
    "deb-trixie": partial(deb, "trixie"),
    "lintian": lintian,
    "windows": windows,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="+", choices=[*WAYS, "all"])
    chosen = parser.parse_args().ways
    expect(WHEEL.exists(), "there is nothing in dist/: run packaging/build.py first")
    for way in WAYS if "all" in chosen else chosen:
        say(f"Installing: {way}")
        with tempfile.TemporaryDirectory() as scratch, desktop(Path(scratch)) as room:
            WAYS[way](Path(scratch), room)
