"""Keeping Qt's remarks about the player's machine and files out of the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import qInstallMessageHandler


@contextmanager
def hushed() -> Iterator[None]:
    """Qt warns of each audio system that it tries and does not find, even when another works."""
    previous = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
