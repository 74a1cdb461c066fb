"""Launches the game, prints a line once a screen has first been painted, and quits.

    python tests/first_paint.py table|lobby|bare [the game's flags]

The line is the CPU time of the process and of its main thread, then every module loaded. `bare` is
an empty PySide6 window. Nothing is imported ahead of the game, which loads in its own order.
"""

import sys
import time

SCREENS = {
    "table": ("chaos_blackjack.views.table.view", "TableView"),
    "lobby": ("chaos_blackjack.views.screens.lobby", "LobbyScreen"),
}


def report_when_painted(kind):
    from PySide6.QtCore import QCoreApplication, QTimer

    paint = kind.paintEvent

    def report():
        loaded = (name for name, module in sys.modules.items() if module is not None)
        print(time.process_time(), time.thread_time(), " ".join(loaded), flush=True)
        QCoreApplication.quit()

    def painted(self, event):
        paint(self, event)
        QTimer.singleShot(0, report)  # by then the whole window is painted and flushed

    kind.paintEvent = painted


def bare():
    from PySide6.QtWidgets import QApplication, QWidget

    class Bare(QWidget): ...

    report_when_painted(Bare)
    app, window = QApplication([]), Bare()
    window.resize(1280, 720)
    window.show()
    return app.exec()


def game(module, name):
    class Finder:
        """Finds nothing: it only waits until the game has loaded Qt."""

        def find_spec(self, wanted, *_):
            if wanted == "chaos_blackjack.views.window":
                watch_event_loop(module, name)

    sys.meta_path.insert(0, Finder())
    from chaos_blackjack.cli import main

    return main(sys.argv[2:])


def watch_event_loop(module, name):
    from PySide6.QtWidgets import QApplication

    run = QApplication.exec

    def run_watched(app):
        report_when_painted(getattr(sys.modules[module], name))
        return run()

    QApplication.exec = run_watched


if __name__ == "__main__":
    sys.exit(bare() if sys.argv[1] == "bare" else game(*SCREENS[sys.argv[1]]))
