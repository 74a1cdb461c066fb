"""What can go wrong with a save. Each message is fit to show a player."""


class StorageError(Exception):
    pass


class SaveError(StorageError):
    """Nothing was written, and the same write may work later."""


class DamagedSaveError(StorageError):
    """The file is not a sound save."""


class NewerSaveError(StorageError):
    """The file was written by a later release."""
