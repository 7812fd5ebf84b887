"""What storage raises. The texts hold no password and no row."""


class StorageError(Exception):
    """The database could not do what was asked."""


class Conflict(Exception):
    """Another process changed the row first."""
