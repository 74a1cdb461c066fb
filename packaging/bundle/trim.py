"""What a bundle leaves out. PyInstaller alone would take much of Qt and of the build machine."""

import re
import runpy
import sys
from pathlib import Path

# Not imported, since the build scripts run where the game is not installed.
_SOURCE = Path(__file__).resolve().parents[2] / "src" / "chaos_blackjack"
LANGUAGES = runpy.run_path(str(_SOURCE / "language.py"))["LANGUAGES"]

UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "pyexpat", "xml"),
    *("curses", "readline", "tkinter", "unittest", "doctest", "pydoc", "pdb", "setuptools"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils", "PySide6.QtMultimediaWidgets"),
)
QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|offscreen)\."
    r"|imageformats/(lib)?q(gif|jpeg|svg|webp)\."
    r"|iconengines/"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-decoration-client/"
)
# Desktops often lack these. The system's other libraries must match its drivers and settings.
CARRIED_ON_LINUX = re.compile(
    r"lib(ffi\.|sqlite3\.|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)"
)
PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase\.|icu|mscms\.", re.IGNORECASE)


def wanted(name: str, source: str) -> bool:
    """`name` is a file's place in the bundle, and `source` is where it comes from."""
    name = name.replace("\\", "/")
    if name.startswith("PySide6/") and "/plugins/" in name:
        return bool(QT_PLUGINS.match(name.partition("/plugins/")[2]))
    origin = Path(source)
    if sys.platform == "win32":
        return origin.is_relative_to(sys.prefix) and not PART_OF_WINDOWS.match(origin.name)
    ours = {"site-packages", "lib-dynload"} & set(origin.parts)
    return bool(ours or origin.name.startswith("libpython3") or CARRIED_ON_LINUX.match(origin.name))


def needed_binaries(binaries: list[tuple[str, str, str]]) -> list[tuple[str, str, str]]:
    """Python, its extensions, the wanted plugins, and whatever they link to."""
    from PyInstaller.depend.bindepend import get_imports

    allowed = [entry for entry in binaries if wanted(*entry[:2])]
    needed = [
        (name, source, kind)
        for name, source, kind in allowed
        if kind == "EXTENSION" or "plugins" in Path(name).parts or re.match("(lib)?python3", name)
    ]
    for _, source, _ in needed:  # the list grows as it is read
        links = {Path(link).name.lower() for link, _ in get_imports(source)}
        needed += [e for e in allowed if Path(e[0]).name.lower() in links and e not in needed]
    return needed


def needed_data(
    data: list[tuple[str, str, str]], binaries: list[tuple[str, str, str]]
) -> list[tuple[str, str, str]]:
    kept = {name for name, _, _ in binaries}
    return [
        (name, source, kind)
        for name, source, kind in data
        if (source in kept if kind == "SYMLINK" else _is_read(Path(name)))
    ]


def _is_read(data: Path) -> bool:
    """Of Qt's translations, only its own words in the game's languages."""
    ours = {f"qtbase_{code}.qm" for code in LANGUAGES}
    return "translations" not in data.parts or data.name in ours
