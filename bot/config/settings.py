"""Holds the settings and their limits. docs/configuration.md describes each one."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, model_validator

from bot.config.database_address import parse_address, spellable
from bot.engine.games import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from bot.tables.model import Pace
from data.address import Address
from data.database import Shards

MAX_SHARDS = 16_384


def _shard_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids: set[int] = set()
    for part in value.split(","):
        if not (found := re.fullmatch(r" *([0-9]+)(?: *- *([0-9]+))? *", part)):
            raise ValueError("write numbers and ranges, such as 0,1 or 4-7")
        first, last = int(found[1]), int(found[2] or found[1])
        if last >= MAX_SHARDS:
            raise ValueError(f"an id must be less than {MAX_SHARDS}")
        if first > last:
            raise ValueError("write a range with its lower end first, such as 4-7")
        ids.update(range(first, last + 1))
    return sorted(ids)


def _usable_address(value: SecretStr) -> SecretStr:
    parse_address(value.get_secret_value())
    return value


def _not_a_switch(folder: Path) -> Path:
    if str(folder).lower() in ("off", "no", "none", "false", "0"):
        raise ValueError("this names a folder; to turn daily backups off, set BACKUPS_KEPT=0")
    return folder


def _web_address(value: str) -> str:
    if not re.fullmatch(r"https?://\S+", value):
        raise ValueError("write a whole address, starting with https://")
    return value


_Folder = Annotated[Path, AfterValidator(lambda folder: spellable(Path(os.path.expanduser(folder))))]
_Level = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    database_url: Annotated[SecretStr, AfterValidator(_usable_address)] = SecretStr("gofish.db")
    sync_guild_id: int | None = Field(None, gt=0, lt=2**64)
    guild_id: int | None = Field(None, gt=0, lt=2**64)  # stands in for the one above
    decks_dir: _Folder | None = None
    languages_dir: _Folder | None = None
    privacy_url: Annotated[str, AfterValidator(_web_address)] | None = None
    card_emojis: bool = True
    turn_seconds: int = Field(90, ge=MIN_TURN_SECONDS, le=MAX_TURN_SECONDS)
    answer_seconds: int = Field(20, ge=5, le=90)
    computer_pause_seconds: float = Field(2.0, ge=0, le=60)
    hand_pause_seconds: float = Field(10.0, ge=0, le=600)
    edit_interval_seconds: float = Field(1.5, ge=0, le=60)
    backup_dir: Annotated[_Folder, AfterValidator(_not_a_switch)] | None = None
    backups_kept: int = Field(7, ge=0, le=365)
    requests_per_second: int = Field(50, ge=1, le=1_000_000)
    shard_count: int | None = Field(None, ge=1, le=MAX_SHARDS)
    shard_ids: Annotated[list[int] | None, BeforeValidator(_shard_ids)] = None
    health_port: int | None = Field(None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    log_level: _Level = "INFO"

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        ids = self.shard_ids
        if ids is not None and not (ids and max(ids) < (self.shard_count or 0)):
            raise ValueError("it needs SHARD_COUNT, and each id must be less than that")
        return self

    @property
    def shards(self) -> Shards:
        count = self.shard_count or 1
        return Shards(count, tuple(self.shard_ids or range(count)))

    @property
    def pace(self) -> Pace:
        pauses = self.computer_pause_seconds, self.hand_pause_seconds
        return Pace(self.turn_seconds, self.answer_seconds, *pauses)

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().removeprefix("Bot ") if self.discord_token else ""

    @property
    def address(self) -> Address:
        return parse_address(self.database_url.get_secret_value())

    @property
    def backup_folder(self) -> Path | None:
        """PostgreSQL has one only if BACKUP_DIR names it."""
        if self.backup_dir:
            return self.backup_dir.absolute()
        return path.parent / "backups" if (path := self.address.path) else None
