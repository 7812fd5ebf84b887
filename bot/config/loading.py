"""Gathers the settings from the environment and `.env`, with a remark on whatever is not used."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from pydantic import ValidationError

from bot.config.database_address import names_a_file
from bot.config.env_file import MAX_VALUE, Assignment, read_env_file
from bot.config.errors import FileFault, StartupError
from bot.config.settings import Settings

_NAMES = [name.upper() for name in Settings.model_fields]
_TOKEN_SHAPE = r"(Bot )?[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}"
# Other programs use these names too, so each is read only if its value has the right shape.
_STAND_INS = {
    **dict.fromkeys(["TOKEN", "BOT_TOKEN", "DISCORD_BOT_TOKEN"], ("DISCORD_TOKEN", _TOKEN_SHAPE)),
    "GUILD_ID": ("GUILD_ID", r"[1-9][0-9]{16,18}"),
}
_NEAR_MISSES = {"DB_URL": "DATABASE_URL", "PORT": "HEALTH_PORT", "DEV_GUILD_ID": "SYNC_GUILD_ID"}
_AROUND_A_VALUE = "\"'`“”„‘’‚«» \t\r\n\xa0\u200b\ufeff"
_MOST_REMARKS = 20


def load_settings(env_file: Path = Path(".env")) -> tuple[Settings, list[str]]:
    """Returns the settings and the remarks, which hold no secret. The environment wins over the file."""
    names = {*_NAMES, *_STAND_INS}
    notepads = env_file.with_name(f"{env_file.name}.txt")  # Notepad adds this, and Explorer hides it
    files = [each for each in (env_file, notepads) if os.path.isfile(each)]
    remarks = [f"{each} is not read, as there is a {env_file}." for each in files[1:]]
    try:
        in_file = list(read_env_file(files[0], names)) if files else []
    except FileFault as fault:
        raise StartupError(f"{fault}.") from None
    chosen = _last_of_each([entry for entry in in_file if entry.name in names], remarks)
    chosen |= _last_of_each([entry for entry in _environment() if entry.name in names], remarks)
    remarks += [_why_unread(entry) for entry in in_file if entry.name not in names]
    if "DB_URL" in os.environ and "DATABASE_URL" not in chosen:
        remarks.append(_why_unread(Assignment("DB_URL", "", "the environment")))
    _use_stand_ins(chosen, remarks)
    return _validated(chosen), remarks[:_MOST_REMARKS]


def _environment() -> Iterator[Assignment]:
    """systemd and Docker pass on the comment after a value, where a shell drops it."""
    for name, value in os.environ.items():
        if not (os.path.isdir(value) or names_a_file(value.strip(_AROUND_A_VALUE)) or names_a_file(value)):
            quoted = re.fullmatch(r"""\s*+((["']).*?\2)(\s++#.*)?""", value)
            value = quoted[1] if quoted else re.split(r"(?:^|\s)#", value)[0]
        yield Assignment(name.upper(), value, "the environment")


def _last_of_each(entries: list[Assignment], remarks: list[str]) -> dict[str, Assignment]:
    found: dict[str, Assignment] = {}
    for entry in entries:
        if (earlier := found.pop(entry.name, None)) and earlier.value != entry.value:
            remarks.append(
                f"In {earlier.place}: this {entry.name} is not used, as {entry.place} sets it again."
            )
        if value := entry.value if names_a_file(entry.value) else entry.value.strip(_AROUND_A_VALUE):
            found[entry.name] = entry._replace(value=value)
    return found


def _why_unread(entry: Assignment) -> str:
    """The line is not quoted, as it might be a piece of a secret."""
    if not entry.name:
        return f"In {entry.place}: this is not NAME=value, so it is skipped."
    alike = get_close_matches(entry.name[:64], _NAMES, 1, 0.75)
    close = _NEAR_MISSES.get(entry.name) or next(iter(alike), None)
    advice = f" If you meant {close}, rename it." if close else ""
    return f"In {entry.place}: this is not one of the bot's settings, so it is not read.{advice}"


def _use_stand_ins(chosen: dict[str, Assignment], remarks: list[str]) -> None:
    offers: dict[str, list[Assignment]] = {}
    for name, (setting, shape) in _STAND_INS.items():
        if (entry := chosen.pop(name, None)) is None:
            continue
        proper = "SYNC_GUILD_ID" if setting == "GUILD_ID" else setting
        if proper in chosen:
            remarks.append(f"In {entry.place}: {name} is not read, as {proper} is set.")
        elif re.fullmatch(shape, entry.value):
            offers.setdefault(setting, []).append(entry)
        else:
            remarks.append(f"In {entry.place}: {name} is not read, as it does not look like a {proper}.")
    for setting, offered in offers.items():
        if len({entry.value for entry in offered}) == 1:
            chosen[setting] = offered[0]
        else:
            names = " and ".join(entry.name for entry in offered)
            remarks.append(f"{names} differ, so none of them is read. Set {setting}.")


def _validated(chosen: dict[str, Assignment]) -> Settings:
    too_long = [name for name, entry in chosen.items() if len(entry.value) > MAX_VALUE]
    causes = dict.fromkeys(too_long, f"it is over the limit of {MAX_VALUE:,} characters")
    try:
        if not causes:
            return Settings.model_validate({name.lower(): entry.value for name, entry in chosen.items()})
    except ValidationError as error:
        for found in error.errors():
            name = str(found["loc"][0]).upper() if found["loc"] else "SHARD_IDS"
            causes[name] = found["msg"].removeprefix("Value error, ")
    raise StartupError(
        " ".join(f"{name} is wrong, in {chosen[name].place}: {cause}." for name, cause in causes.items())
    )
