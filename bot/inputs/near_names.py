"""Names that people give a setting instead of its own."""

import re
from collections.abc import Collection
from difflib import get_close_matches

from bot.inputs.env_file import Entry
from data.pasted import unquoted

# Read in place of a setting that is not set.
_ALIASES = {
    **dict.fromkeys(["token", "bot_token", "discord_bot_token", "discordtoken"], "discord_token"),
    **dict.fromkeys(["guild_id", "discord_guild_id", "test_guild_id", "dev_guild_id"], "sync_guild_id"),
}
# Only pointed out. A guess must never choose the database, or open a port.
_HINTS = {
    **dict.fromkeys(["db_url", "db_uri", "db_path", "postgres_url", "postgresql_url"], "database_url"),
    **dict.fromkeys(["database_public_url", "database_private_url", "supabase_db_url"], "database_url"),
}
_HINTS_IN_A_FILE = {
    **dict.fromkeys(["db", "database", "database_path", "sqlite_path"], "database_url"),
    **dict.fromkeys(["guild", "server_id"], "sync_guild_id"),
    **dict.fromkeys(["decks", "decks_folder", "decks_path"], "decks_dir"),
    "port": "health_port",
    "shards": "shard_count",
}
_DISCORD_TOKEN = re.compile(r"(Bot )?[MNO][\w-]{22,27}\.[\w-]{6,7}\.[\w-]{27,}")
_OTHER_TOKEN = re.compile(r"gh[a-z]_|github_pat_|glpat-|xox[a-z]-|sk-|hf_|eyJ|\d+:")


def plain_name(name: str) -> str:
    return re.sub(r"[ .-]", "_", name.strip().lower())


def alias_of(name: str) -> str | None:
    return _ALIASES.get(plain_name(name))


def stands_in(entry: Entry) -> bool:
    """Whether an alias is surely ours. A host's own TOKEN must not be sent to Discord."""
    value = unquoted(entry.value)
    if alias_of(entry.name) == "sync_guild_id":
        return bool(re.fullmatch(r"[1-9][0-9]{0,18}" if entry.line else r"[1-9][0-9]{16,18}", value))
    if entry.line or "discord" in entry.name.lower():
        return not _OTHER_TOKEN.match(value)
    return bool(_DISCORD_TOKEN.fullmatch(value))


def resembled(entry: Entry, settings: Collection[str]) -> str | None:
    """The setting that this may be a slip for. The environment is full of others' names, so needs more."""
    name = plain_name(entry.name)
    if known := _HINTS.get(name) or (entry.line and (_ALIASES | _HINTS_IN_A_FILE).get(name)):
        return known
    if (bare := re.sub(r"^(gofish|bot|discord)_", "", name)) in settings:
        return bare
    close = get_close_matches(name[:64], settings, n=1, cutoff=0.82 if entry.line else 0.88)
    return close[0] if close else None
