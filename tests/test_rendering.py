"""Rendering in a thread, while the window's own thread goes on reading pictures."""

import subprocess
import sys

RACE = """
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QImageIOHandler, QImageReader
from chaos_blackjack import assets
from chaos_blackjack.views.rendering import Rendering

app = QGuiApplication([])
svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0"/></svg>'
picture, drawn = str(assets.ROOT / "cards" / "2C.svg"), 0
for _ in range(20):
    begun = [Rendering(svg, QSize(4, 4)) for _ in range(4)]
    for _ in range(20):
        QImageReader(picture).supportsOption(QImageIOHandler.ImageOption.Size)  # as a style sheet
    drawn += sum(each.wait().pixelColor(2, 2).alpha() == 255 for each in begun)
print(drawn)
"""


def test_the_threads_never_wait_for_each_other():
    """In a process of its own, since a deadlock would never end."""
    assert subprocess.check_output([sys.executable, "-c", RACE], text=True, timeout=120) == "80\n"
