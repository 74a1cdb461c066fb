"""Builds the game and wires it together: the only place that knows all the parts."""

import builtins
import importlib.util
import sys

# PySide replaces `__import__` with one that reads and keeps the source of every module, in search
# of `from __feature__`. The game uses none, and the search costs a twentieth of a launch.
_plain_import = builtins.__import__
importlib.import_module("PySide6.QtCore")
builtins.__import__ = _plain_import

if importlib.util.find_spec("_sha3"):  # Python's own hash shuffles alike, without OpenSSL's 4 MB
    sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]
