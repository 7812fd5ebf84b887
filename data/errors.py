"""What storage raises. The texts hold no password and no row."""


class StorageError(Exception):
    """The database could not do what was asked."""


class Unconfirmed(StorageError):
    """A write was sent and no answer came, so it may or may not have been made."""


class Conflict(Exception):
    """Another process changed the row first."""
