"""Choosing the window's language, for the game's words, Qt's own and the dates."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from chaos_blackjack import assets
from chaos_blackjack.language import ENGLISH, LANGUAGES, speak


def chosen(setting: str) -> str:
    """The setting's language, or else the first of the system's that the game has."""
    wanted = [setting, *(tag.partition("-")[0] for tag in QLocale.system().uiLanguages())]
    return next((code for code in wanted if code in LANGUAGES), ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    usual, system = QLocale(), QLocale.system()
    its_own = ENGLISH if system.name() == "C" else system.name().partition("_")[0]
    if its_own != code:  # Austria keeps its Jänner
        QLocale.setDefault(QLocale(QLocale(code).language(), system.territory()))
    qt_words, folder = QTranslator(), QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != ENGLISH and qt_words.load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(qt_words)
    speak(assets.catalogue(code))
    try:
        yield
    finally:
        speak(assets.catalogue(ENGLISH))
        QCoreApplication.removeTranslator(qt_words)
        QLocale.setDefault(usual)
