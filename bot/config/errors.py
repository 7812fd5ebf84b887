"""Lists the two ways in which an operator's input can be wrong."""

from dataclasses import dataclass


class StartupError(Exception):
    """The operator must mend something. The text says what to do, and holds no secret."""


@dataclass(eq=False)
class FileFault(Exception):
    """A file, or one entry in it, cannot be used."""

    file: str
    place: str
    cause: str

    def __str__(self) -> str:
        return f"{self.file}: {self.place}: {self.cause}"
