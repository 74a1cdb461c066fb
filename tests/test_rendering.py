"""Pictures made in a thread, while the window's own thread goes on reading others.

Each race runs in a process of its own, since a deadlock would never end.
"""

import subprocess
import sys

START = """
from concurrent.futures import ThreadPoolExecutor
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QImageIOHandler, QImageReader
from chaos_blackjack import assets
from chaos_blackjack.views.rendering import Rendering
from chaos_blackjack.views.table.faces.picture import load_plugins, read_face

app = QGuiApplication([])

def read_as_a_style_sheet_does():
    reader = QImageReader(str(assets.ROOT / "cards" / "2C.svg"))
    reader.supportsOption(QImageIOHandler.ImageOption.Size)
"""
FLOORS = """
svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0"/></svg>'
drawn = 0
for _ in range(20):
    begun = [Rendering(svg, QSize(4, 4)) for _ in range(4)]
    for _ in range(20):
        read_as_a_style_sheet_does()
    drawn += sum(each.wait().pixelColor(2, 2).alpha() == 255 for each in begun)
print(drawn)
"""
OWN_CARD = """
read_as_a_style_sheet_does()
load_plugins()
face = ThreadPoolExecutor().submit(read_face, assets.ROOT.parent / "docs/images/table.jpg")
while not face.done():
    read_as_a_style_sheet_does()
print(face.result().vector)
"""


def race(script):
    return subprocess.check_output([sys.executable, "-c", START + script], text=True, timeout=120)


def test_rendering_floors_never_deadlocks_the_window():
    assert race(FLOORS) == "80\n"


def test_nor_does_reading_a_players_own_card():
    """Plugins load once in a process, and without the guard about one race in three hangs."""
    assert [race(OWN_CARD) for _ in range(8)] == ["False\n"] * 8
