import pytest

from chaos_blackjack.storage.folders import find_folders


@pytest.fixture
def folders(tmp_path):
    return find_folders(tmp_path / "game")
