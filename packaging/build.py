"""Build packages into dist/: python packaging/build.py wheel|linux|windows|all"""

import argparse

import for_linux
import for_windows
import freezing
from common import ROOT, SDIST, say

BUILDS = {
    "wheel": lambda: [freezing.wheel(), SDIST],
    "linux": for_linux.build,
    "windows": for_windows.build,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", choices=[*BUILDS, "all"])
    chosen = parser.parse_args().packages
    for name in BUILDS if "all" in chosen else chosen:
        for path in BUILDS[name]():
            say(f"Built {path.relative_to(ROOT)}, {path.stat().st_size / 1e6:.1f} MB")
