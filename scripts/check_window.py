"""Open the real game under a real window manager, and check that it lies wholly on the screen.

    xvfb-run -a -s "-screen 0 1920x1080x24" python scripts/check_window.py

Needs openbox, xdotool and x11-utils.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import product
from pathlib import Path

SCALES = ("1", "1.5", "2", "3")
STATES = {"normal": "", "maximised": "maximised = yes", "full screen": "full_screen = yes"}
SAVED = "[chaos-blackjack]\nmuted = yes\nwindow_width = 3800\nwindow_height = 2100\n"
SETTLES = 2


def ask(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout


@contextmanager
def running(*command, **variables):
    with subprocess.Popen(command, env=os.environ | variables) as process:
        try:
            yield process
        finally:
            process.terminate()


def fits(case, window):
    time.sleep(SETTLES)
    facts = ask("xwininfo", "-id", window)
    x, y, width, height = map(int, re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts))
    frame = ask("xprop", "-id", window, "_NET_FRAME_EXTENTS")
    left, right, top, bottom = map(int, re.findall(r"\d+", frame))
    edges = (x - left, y - top, x + width + right, y + height + bottom)
    across, down = map(int, ask("xdotool", "getdisplaygeometry").split())
    inside = min(edges) >= 0 and edges[2] <= across and edges[3] <= down
    print(f"{'ok ' if inside else 'OFF'} {case}: {edges}", flush=True)
    return inside


def check(scale, state):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.ini").write_text(SAVED + STATES[state], encoding="utf-8")
        game = (sys.executable, "-m", "chaos_blackjack", "--data-dir", folder, "--table", "casino")
        with running(*game, QT_SCALE_FACTOR=scale, QT_QPA_PLATFORM="xcb"):
            found = ask("xdotool", "search", "--sync", "--onlyvisible", "--name", "Chaos Blackjack")
            window = found.split()[-1]
            results = [fits(f"×{scale}, {state}", window)]
            if state == "full screen":
                ask("xdotool", "key", "F11")
                results.append(fits(f"×{scale}, after full screen", window))
            return all(results)


if __name__ == "__main__":
    with running("openbox"):
        time.sleep(SETTLES)
        results = [check(*case) for case in product(SCALES, STATES)]
    sys.exit(not all(results))
