"""In another, longer language, no screen or dialog shows English, and each still fits."""

import pkgutil
from importlib import import_module

import pytest
from tour import Tour

from chaos_blackjack import views
from chaos_blackjack.language import ENGLISH, LANGUAGES
from chaos_blackjack.records.settings import SMALLEST_WINDOW
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Dialog
from chaos_blackjack.views.hush import hushed
from chaos_blackjack.views.screens.base import Screen


def _screens_and_dialogs():
    for module in pkgutil.walk_packages(views.__path__, f"{views.__name__}."):
        with hushed():  # one of them loads Qt's audio
            contents = vars(import_module(module.name))
        for each in contents.values():
            if isinstance(each, type) and issubclass(each, Screen | Dialog):
                yield each


@pytest.mark.parametrize("size", [SMALLEST_WINDOW, (1366, 768)], ids=str)
def test_every_screen_is_translated_and_fits(qapp, desktop, tmp_path, size):
    theme.install(qapp)
    desktop(size[0] + 40, size[1] + 40)
    tour = Tour(tmp_path, size, pseudo=True)
    assert tour.walk() == {}
    shown = {kind for each in tour.shown for kind in each.__mro__}
    assert set(_screens_and_dialogs()) - shown == set(), "give it a stop in tests/tour.py"


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {ENGLISH}))
def test_every_screen_fits_in_each_language(qapp, desktop, tmp_path, language):
    theme.install(qapp)
    desktop(SMALLEST_WINDOW[0] + 40, SMALLEST_WINDOW[1] + 40)
    assert Tour(tmp_path, SMALLEST_WINDOW, language=language).walk() == {}
