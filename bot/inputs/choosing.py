"""Which of the values on offer each setting takes, and what the operator should know about the rest."""

import os
from collections.abc import Collection, Iterable, Iterator

from bot.inputs.env_file import Entry, read_entries, strict_values
from bot.inputs.near_names import alias_of, plain_name, resembled, stands_in
from data.address import parse_address, read_address
from data.errors import StorageError
from data.pasted import MAX_VALUE, as_meant, unquoted

DEFAULT_DATABASE = "gofish.db"
MAX_REMARKS = 20


def environment_entries() -> Iterator[Entry]:
    for name, value in os.environ.items():
        if len(value) <= MAX_VALUE:
            if name.lower() == "database_url":
                value = value if unquoted(value) else ""  # its own reader does the rest
            elif not (name.lower().endswith("_dir") and os.path.isdir(value)):
                value = as_meant(value)
        if value:
            yield Entry(name, value)


def strict_database(value: str) -> str:
    """No more is taken off than this, because a file may exist under what is left."""
    return value.strip().strip("\"'“”‘’").removeprefix("Bot ")


class Choice:
    """The environment wins over the file, and a setting's own name over any other."""

    def __init__(self, settings: Collection[str], file: str, text: str) -> None:
        self.entries: dict[str, Entry] = {}
        self.remarks: list[str] = []
        self._file = file
        in_file = read_entries(text, lambda name: plain_name(name) in settings or bool(alias_of(name)))
        others = []
        for entry in [*in_file, *environment_entries()]:
            name = plain_name(entry.name) if entry.line else entry.name.lower()
            if not name:
                self._remark(entry, "this is not NAME=value, so it is skipped")
            elif entry.value and name in settings:
                self._take(name, entry)
            elif entry.value:
                others.append(entry)
        self._point_out(self._take_aliases(others), settings)
        self._keep_database(text)

    def place(self, entry: Entry) -> str:
        return f"{self._file}, line {entry.line}" if entry.line else "the environment"

    def _remark(self, entry: Entry, text: str) -> None:
        if len(self.remarks) < MAX_REMARKS or "DATABASE_URL" in text[:12]:
            self.remarks.append(f"In {self.place(entry)}: {text}.")

    def _take(self, name: str, entry: Entry) -> None:
        earlier = self.entries.get(name)
        if earlier and earlier.line and entry.line and earlier.value != entry.value:
            self._remark(earlier, f"this {name.upper()} is not used, as line {entry.line} sets it again")
        self.entries[name] = entry

    def _take_aliases(self, others: list[Entry]) -> list[Entry]:
        """Returns those that are no usable alias."""
        offers: dict[str, list[Entry]] = {}
        rest = []
        for entry in others:
            if (name := alias_of(entry.name)) and name not in self.entries and stands_in(entry):
                offers.setdefault(name, []).append(entry)
            else:
                rest.append(entry)
        for name, offered in offers.items():
            entry = offered[-1]
            if len({each.value for each in offered}) == 1:
                self.entries[name] = entry
                self._remark(entry, f"{entry.name} is read as {name.upper()}, which is its name here")
            else:
                names = " and ".join(sorted({each.name.upper() for each in offered}))
                self._remark(entry, f"the values of {names} differ, so none is read; set {name.upper()}")
        return rest

    def _point_out(self, others: Iterable[Entry], settings: Collection[str]) -> None:
        # Only a name that is close to ours is quoted: any other might be a piece of a secret.
        for entry in {each.name: each for each in others}.values():
            if (name := resembled(entry, settings)) and name not in self.entries:
                self._remark(entry, f"{entry.name} is not read. If you meant {name.upper()}, rename it")

    def _keep_database(self, text: str) -> None:
        """Reading a line more kindly than python-dotenv does must not move a league to an empty database."""
        if not (entry := self.entries.get("database_url")):
            return
        value = strict_database(entry.value)
        if entry.line:
            strict = strict_database(strict_values(text).get("database_url", DEFAULT_DATABASE))
            if strict != value and (label := _other_database(strict, value)):
                self.entries["database_url"] = entry._replace(value=strict)
                advice = "To change it, write one plain DATABASE_URL=value, with no quotes"
                self._remark(entry, f"DATABASE_URL is oddly written, so the {label} stays in use. {advice}")
                return
        try:
            remarks = read_address(value)[1]
        except StorageError as error:
            # Not fatal here, as the demo needs no database. Whatever opens it refuses, but knows no line.
            remarks = [f"cannot be used: {error}"] if entry.line else []
        for remark in remarks:
            self._remark(entry, f"DATABASE_URL {remark}")


def _other_database(strict: str, kind: str) -> str | None:
    """The label of the database that `strict` names, if it is there and `kind` names another."""
    try:
        address = parse_address(strict)
    except StorageError:
        return None
    if address.path and not os.path.isfile(address.path):
        return None
    try:
        return None if parse_address(kind) == address else address.label
    except StorageError:
        return address.label
