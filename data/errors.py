"""Lists what storage raises. The texts hold no password and no row."""


class StorageError(Exception):
    """The database could not do what was asked."""


class Unconfirmed(StorageError):
    """A write was sent and no answer came, so it may or may not have been made."""


class LaterRelease(StorageError):
    """A later release wrote this, so this one must leave it alone."""

    def __init__(self) -> None:
        super().__init__("it was written by a newer release, and has been left untouched. Upgrade the bot")


class Conflict(Exception):
    """Another process changed the row first."""
