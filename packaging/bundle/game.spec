# PyInstaller's recipe for both bundles. It freezes the installed wheel, not the checkout.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
import trim

lato = [f"files/Lato-{style}.ttf" for style in ("Regular", "Bold", "Italic")]
analysis = Analysis(
    ["launcher.py"],
    # Subcommands and screens are imported late, some of them by name.
    hiddenimports=collect_submodules("chaos_blackjack", on_error="raise"),
    datas=collect_data_files("chaos_blackjack") + collect_data_files("fontpkg_lato", includes=lato),
    excludes=list(trim.UNUSED_MODULES),
)
binaries = trim.needed_binaries(analysis.binaries)
archive = PYZ(analysis.pure)


def program(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    from chaos_blackjack import __version__

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    words = dict.fromkeys(("ProductName", "FileDescription"), "Chaos Blackjack")
    words |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    table = info.StringTable("080904B0", [info.StringStruct(*pair) for pair in words.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x809, 1200])])
    details = {
        "icon": str(Path(SPECPATH).parents[1] / "build" / "icons" / "icon.ico"),
        "version": info.VSVersionInfo(
            info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
        ),
    }
    programs = [
        program("chaos-blackjack", **details),
        program("chaos-blackjack-gui", console=False, **details),
    ]
else:
    programs = [program("chaos-blackjack")]

COLLECT(
    *programs,
    binaries,
    trim.needed_data(analysis.datas, binaries),
    name="chaos-blackjack",
    upx=False,
)
