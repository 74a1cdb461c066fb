"""Checking that Qt can open a window, since it aborts, often naming the wrong cause, if not."""

import ctypes
import os
import sys
from pathlib import Path

_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_BY_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}
_SOUND = {
    "libpulse.so.0": "libpulse0",
    "libva.so.2": "libva2",
    "libva-drm.so.2": "libva-drm2",
    "libbrotlidec.so.1": "libbrotli1",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
}

LIBRARIES = _ALWAYS | _BY_PLATFORM["xcb"] | _BY_PLATFORM["wayland"] | _SOUND
"""Every system library that the game can use, with its Debian package."""

_NO_DISPLAY = "run the game in a desktop session (the subcommands, such as deal, need none)"


def missing(libraries: dict[str, str]) -> dict[str, str]:
    return {name: package for name, package in libraries.items() if not _loads(name)}


def obstacle() -> str | None:
    """What stands in the way of a window, and the fix."""
    if sys.platform != "linux":
        return None
    chosen = [name.partition(":")[0] for name in os.environ.get("QT_QPA_PLATFORM", "").split(";")]
    found = [
        name
        for name, key in (("wayland", "WAYLAND_DISPLAY"), ("xcb", "DISPLAY"))
        if os.environ.get(key)
    ]
    platforms = [name for name in chosen if name] or found
    if not platforms:
        return f"there is no display, as neither DISPLAY nor WAYLAND_DISPLAY is set: {_NO_DISPLAY}"
    faults = []
    for platform in platforms:  # Qt tries each in turn
        if (fault := _fault(platform)) is None:
            return None
        faults.append(fault)
    return faults[0]


def _fault(platform: str) -> str | None:
    if lacking := missing(_ALWAYS | _BY_PLATFORM.get(platform, {})):
        return (
            f"Qt needs system libraries that are missing ({', '.join(lacking)}). On Debian or "
            f"Ubuntu: sudo apt-get install {' '.join(lacking.values())}"
        )
    if platform == "xcb" and not _x_server_answers():
        return f"the X display {os.environ.get('DISPLAY', '')!r} does not answer: {_NO_DISPLAY}"
    if platform == "wayland":
        name = os.environ.get("WAYLAND_DISPLAY", "wayland-0")
        if not Path(os.environ.get("XDG_RUNTIME_DIR", ""), name).exists():
            return f"the Wayland display {name!r} does not exist: {_NO_DISPLAY}"
    return None


def _loads(name: str) -> bool:
    try:
        ctypes.CDLL(name)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server with no other client resets when its last one leaves.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
