"""Giving freed memory back to the system."""

import ctypes
import sys

_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def trim() -> None:
    """glibc would keep what rendering has freed, which comes to several megabytes."""
    if malloc_trim := getattr(_LIBC, "malloc_trim", None):
        malloc_trim(0)
