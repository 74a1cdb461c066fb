"""A save or a settings file may be a link, as people who sync their files make them."""

import shutil
import sys
from contextlib import closing

import pytest
from saving import as_if_killed, play_rounds, played_save

from chaos_blackjack.controllers.settings_file import load_settings, save_settings
from chaos_blackjack.game import restoring
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.storage import backups, replacing, strays
from chaos_blackjack.storage.errors import ReplacedSaveError
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.opening import open_save

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a link needs privileges there")


def rounds_in(folders):
    with closing(open_save(folders)) as database:
        return database.rows("SELECT count(*) FROM rounds")[0][0]


@pytest.fixture
def synced(tmp_path):
    return find_folders(tmp_path / "synced")


@pytest.fixture
def backup(folders, synced):
    """It holds one round. The linked save has four, of which a crash left two in its log."""
    played_save(synced, 1)
    folders.data.mkdir(exist_ok=True)
    folders.save.symlink_to(synced.save)
    made = backups.make(folders, still=True)
    played_save(synced, 1)
    as_if_killed(synced, lambda database: play_rounds(database, 2))
    return made


def test_a_backup_copied_through_the_link_never_gets_the_old_log(folders, backup):
    shutil.copy(backup, folders.save)
    with pytest.raises(ReplacedSaveError):
        open_save(folders)
    strays.part(folders)
    assert rounds_in(folders) == 1


def test_a_restore_leaves_the_linked_save_whole(folders, synced, backup):
    replacing.stage(folders, restoring.prepare(folders, backup).draft, "replaced")
    assert (rounds_in(folders), rounds_in(synced)) == (1, 4)


def test_settings_are_written_through_their_link(tmp_path):
    real, link = tmp_path / "dotfile", tmp_path / "settings.ini"
    link.symlink_to(real)
    save_settings(link, Settings(volume=3))
    assert link.is_symlink()
    assert load_settings(real).settings.volume == 3
