"""Reads the JSON that rows hold. Nothing unknown is dropped, as saving it again would lose that part."""

from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from data.errors import LaterRelease

Document = TypeVar("Document")


def read_document(shape: TypeAdapter[Document], text: str) -> Document:
    """Raises `LaterRelease` at a field that this release does not know, and ValueError at any other fault."""
    try:
        return shape.validate_json(text, extra="forbid")
    except ValidationError as error:
        if any(each["type"] in ("extra_forbidden", "unexpected_keyword_argument") for each in error.errors()):
            raise LaterRelease from None
        raise


def write_document(shape: TypeAdapter[Document], document: Document) -> str:
    """Writes each field under its stored name: its alias, if it has been renamed since it was released."""
    return shape.dump_json(document, by_alias=True).decode()
