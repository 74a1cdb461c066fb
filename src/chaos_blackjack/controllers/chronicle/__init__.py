"""The Chronicle: a profile's rounds as figures, charts, a list and replays."""

from chaos_blackjack.controllers.chronicle.book import open_chronicle

__all__ = ["open_chronicle"]
