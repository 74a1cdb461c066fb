"""The Windows bundle and its installer, built on Linux under Wine."""

import json
import os
import shutil
from pathlib import Path

import wine
from common import BUILD, HERE, INSTALLER, VERSION, display, need, place, run, say
from freezing import freeze, icons


def build() -> list[Path]:
    need("nsis")
    art = icons()
    with display() as screen, wine.session(os.environ | {"DISPLAY": screen}) as variables:
        python, variables = ["wine", wine.PYTHON / "python.exe"], wine.with_python(variables)
        bundle = freeze(python, wine.SITE_PACKAGES, BUILD / "windows", env=variables)
    _add_system_licences(bundle)
    say("Packing the installer")
    size = sum(path.stat().st_size for path in bundle.rglob("*")) // 1024
    values = {"VERSION": VERSION, "BUNDLE": bundle, "ART": art, "SIZE": size, "OUTPUT": INSTALLER}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "windows/installer.nsi")
    return [INSTALLER]


def _add_system_licences(bundle: Path) -> None:
    """Those of each conda-forge package that gave the bundle a library."""
    licences = bundle / "licences"
    carried = {path.name.lower() for path in bundle.rglob("*.dll")}
    for path in (wine.PYTHON / "conda-meta").glob("*.json"):
        record = json.loads(path.read_text("utf-8"))
        texts = Path(record["extracted_package_dir"], "info", "licenses")
        gave = carried & {Path(name).name.lower() for name in record["files"]}
        if gave and record["license"] != "blessing":  # SQLite has no licence
            shutil.copytree(texts, licences / record["name"])
    place(Path("/usr/share/doc/nsis/copyright"), licences / "nsis.txt")
