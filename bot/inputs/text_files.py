"""Small text files, as any editor saves them."""

import codecs
from pathlib import Path

MAX_FILE_BYTES = 128 * 1024


class Unreadable(Exception):
    """Its text is the cause, and quotes nothing from the file."""


def read_text(path: Path) -> str:
    try:
        if not path.is_file():  # a pipe would never end
            raise Unreadable("it is not an ordinary file")
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"it cannot be read ({error.strerror}); check who may read it") from None
    if len(content) > MAX_FILE_BYTES:
        raise Unreadable(f"it is over the limit of {MAX_FILE_BYTES // 1024} KB")
    if content.startswith((b"{\\rtf", b"PK\3\4", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise Unreadable("it is a word processor's document; save it as plain text")
    return decode_text(content).rstrip("\x1a\0").replace("\r\n", "\n").replace("\r", "\n")


def decode_text(content: bytes) -> str:
    """As any editor saves it: Windows ones add a byte-order mark, or use UTF-16 or a code page."""
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32", "replace")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    if b"\0" in content[:8]:
        return content.decode("utf-16-be" if content[0] == 0 else "utf-16-le", "replace")
    content = content.replace(b"\0", b"")  # PowerShell's >> adds UTF-16 lines to any file
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
