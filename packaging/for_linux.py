"""The Linux bundle, as a tarball and as a .deb."""

import gzip
import platform
import re
import shutil
import sys
import sysconfig
import tarfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from bundle.trim import CARRIED_ON_LINUX
from common import BUILD, DEB, HERE, NAME, ROOT, TARBALL, VERSION, fresh, need, place, run, say
from freezing import freeze, icons, linux_python

_FILES = HERE / "linux"
_HOME = Path("usr/lib", NAME)
_MAINTAINER = "The Chaos Blackjack contributors <nobody@chaos-blackjack.invalid>"


def build() -> list[Path]:
    if platform.machine() != "x86_64":
        sys.exit(f"The Linux bundle is built on x86_64, not {platform.machine()}.")
    need("binutils", "dpkg-dev", "desktop-file-utils", "appstream", "patchelf")
    if sys.base_prefix == "/usr":
        need(f"libpython{sysconfig.get_python_version()}")
    python = linux_python()
    (site_packages,) = python.parents[1].glob("lib/python*/site-packages")
    bundle = freeze([python], site_packages, BUILD / "linux")
    # A Python built from source keeps debugging data, and looks for libraries where it was built.
    own = [*bundle.glob("_internal/libpython*"), *bundle.glob("_internal/*/lib-dynload/*.so")]
    run("strip", "--strip-unneeded", *own)
    run("patchelf", "--remove-rpath", *own)
    _add_system_licences(bundle)
    _settle_modes(bundle, bundle / NAME)
    _tarball(bundle)
    _deb(bundle)
    return [TARBALL, DEB]


def _add_system_licences(bundle: Path) -> None:
    licences = bundle / "licences"
    place(Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), licences / "python.txt")
    # Qt's wheel brings ICU without its licence.
    place(next(Path("/usr/share/doc").glob("libicu[0-9]*/copyright")), licences / "icu.txt")
    for library in _system_libraries(bundle):
        package = run("dpkg-query", "--search", f"*/{library.name}").partition(":")[0]
        place(Path("/usr/share/doc", package, "copyright"), licences / "system" / f"{package}.txt")


def _system_libraries(bundle: Path) -> list[Path]:
    return [path for path in (bundle / "_internal").iterdir() if CARRIED_ON_LINUX.match(path.name)]


def _settle_modes(folder: Path, program: Path) -> None:
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == program else 0o644)


def _tarball(bundle: Path) -> None:
    def owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    say("Packing the tarball")
    with tarfile.open(TARBALL, "w:gz", compresslevel=6) as archive:
        archive.add(bundle, f"{NAME}-{VERSION}", filter=owned_by_root)


def _deb(bundle: Path) -> None:
    say("Packing the .deb")
    root = fresh(BUILD / "linux" / "debian" / NAME)
    shutil.copytree(bundle, root / _HOME, symlinks=True)
    for library in _system_libraries(root / _HOME):  # apt brings these, and keeps them up to date
        library.unlink()
    shutil.rmtree(root / _HOME / "licences" / "system")
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")
    _add_shared_files(root / "usr/share")
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    size = sum(path.stat().st_size for path in files) // 1024
    control = _filled("control", depends=_dependencies(root, files), size=size)
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_text(control)
    sums = run("md5sum", *(path.relative_to(root) for path in files), cwd=root)
    (root / "DEBIAN/md5sums").write_text(sums)
    _settle_modes(root, root / _HOME / NAME)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", root, DEB)
    say("Validating the desktop entry and the AppStream metadata")
    run("desktop-file-validate", root / "usr/share/applications" / f"{NAME}.desktop")
    run("appstreamcli", "validate-tree", "--no-net", root)


def _add_shared_files(share: Path) -> None:
    place(_FILES / f"{NAME}.desktop", share / "applications" / f"{NAME}.desktop")
    place(_FILES / "lintian-overrides", share / "lintian/overrides" / NAME)
    place(ROOT / "resources/icon.svg", share / "icons/hicolor/scalable/apps" / f"{NAME}.svg")
    for icon in icons().glob("*.png"):
        place(icon, share / f"icons/hicolor/{icon.stem}x{icon.stem}/apps/{NAME}.png")
    metainfo = _filled("metainfo.xml")
    component = re.search("<id>(.*?)</id>", metainfo)[1]
    notices = [(ROOT / name).read_text("utf-8") for name in ("LICENSE", "NOTICE.md")]
    texts = {
        f"metainfo/{component}.metainfo.xml": metainfo,
        f"doc/{NAME}/copyright": _filled("copyright", notices="\n".join(notices)),
        f"doc/{NAME}/changelog.gz": _filled("changelog"),
        f"man/man6/{NAME}.6.gz": _filled(f"{NAME}.6"),
    }
    for name, text in texts.items():
        (share / name).parent.mkdir(parents=True, exist_ok=True)
        data = text.encode()
        (share / name).write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)


def _dependencies(root: Path, files: list[Path]) -> str:
    """The packages that the bundle's binaries link to, with their oldest usable versions."""
    binaries = [path for path in files if path.name == NAME and path.parent.name == NAME]
    binaries += [path for path in files if ".so" in path.suffixes]
    private = {f"-l{path.parent}" for path in binaries}
    (root.parent / "control").touch()  # dpkg-shlibdeps expects to be in a source package
    command = ("dpkg-shlibdeps", "-O", "--ignore-missing-info", *private, *binaries)
    return run(*command, cwd=root.parents[1]).strip().removeprefix("shlibs:Depends=")


def _filled(name: str, **values: object) -> str:
    now = datetime.now(UTC)
    return Template((_FILES / name).read_text("utf-8")).substitute(
        values, version=VERSION, maintainer=_MAINTAINER, day=now.date(), time=format_datetime(now)
    )
