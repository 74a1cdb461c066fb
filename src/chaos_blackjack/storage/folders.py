"""Where saves, settings and logs live."""

from pathlib import Path
from typing import NamedTuple

from platformdirs import PlatformDirs

from chaos_blackjack.engine.errors import InvalidInputError


class Folders(NamedTuple):
    data: Path
    config: Path
    logs: Path

    @property
    def save(self) -> Path:
        return self.data / "save.sqlite3"

    @property
    def backups(self) -> Path:
        return self.data / "backups"

    @property
    def set_aside(self) -> Path:
        """Holds a folder for each save that was damaged or replaced. Never emptied."""
        return self.data / "set-aside"

    @property
    def log(self) -> Path:
        return self.logs / "chaos-blackjack.log"

    @property
    def settings(self) -> Path:
        return self.config / "settings.ini"

    @property
    def lock(self) -> Path:
        return self.data / "game.lock"

    def keeps(self, path: Path) -> bool:
        """Whether writing to `path` could harm the game's own files."""
        ours = (self.save, self.settings, self.lock, self.backups, self.set_aside)
        return str(path.resolve()).lower().startswith(tuple(str(p.resolve()).lower() for p in ours))


def find_folders(data_dir: Path | None = None) -> Folders:
    if data_dir is not None:
        try:
            folder = data_dir.expanduser().absolute()
        except RuntimeError:
            raise InvalidInputError(f"{data_dir}: there is no such home folder") from None
        except FileNotFoundError:
            raise InvalidInputError(f"{data_dir}: the current folder no longer exists") from None
        return Folders(folder, folder, folder / "logs")
    dirs = PlatformDirs("chaos-blackjack", appauthor=False)
    return Folders(dirs.user_data_path, dirs.user_config_path, dirs.user_log_path)
