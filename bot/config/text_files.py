"""Reads the small text files that operators write."""

import re
from pathlib import Path

import webencodings

from bot.config.errors import FileFault

MAX_FILE_BYTES = 256 * 1024
# What decoding leaves of another encoding's bytes.
UNDECODED = re.compile("[\ufffd\0]")
NOT_UTF8 = "this is not UTF-8 text; save the file as plain text, in UTF-8"


def read_text(path: Path) -> str:
    """Decodes UTF-8, or UTF-16 that starts with its mark. Callers must look for `UNDECODED`."""
    try:
        if not path.is_file():  # a pipe would never end
            raise FileFault(path.name, "file", "it is not an ordinary file")
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = f"it cannot be read ({error.strerror}); check who may read it"
        raise FileFault(path.name, "file", cause) from None
    if len(content) > MAX_FILE_BYTES:
        raise FileFault(path.name, "file", f"it is over the limit of {MAX_FILE_BYTES // 1024} KB")
    text: str = webencodings.decode(content, "utf-8")[0]
    return re.sub(r"\r\n?", "\n", text)


def files_in(folder: Path, setting: str) -> list[Path]:
    """Lists a folder, less what macOS and editors leave beside a file."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$")))
    except OSError as error:
        raise FileFault(str(folder), setting, f"the folder cannot be read ({error.strerror})") from None


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1
