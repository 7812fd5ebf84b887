"""Settings, from the environment or a `.env` file. docs/configuration.md describes each one."""

import codecs
import io
import os
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from dotenv import dotenv_values
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.engine.games import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from data.database import Shards


class StartupError(Exception):
    """Something that the operator must mend. Its text says what to do, and holds no secret."""


def _shard_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids: list[int] = []
    for part in value.strip("[]").replace(",", " ").split():
        first, _, last = part.partition("-")
        if not (first.isdigit() and (last or first).isdigit()):
            raise ValueError("write numbers and ranges, such as 0,1 or 4-7")
        ids += range(int(first), int(last or first) + 1)
    return sorted(set(ids))


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    database_url: SecretStr = SecretStr("gofish.db")
    sync_guild_id: int | None = Field(None, gt=0)
    decks_dir: Path | None = None
    privacy_url: str | None = Field(None, pattern=r"^https?://\S+$")
    card_emojis: bool = True
    turn_seconds: int = Field(90, ge=MIN_TURN_SECONDS, le=MAX_TURN_SECONDS)
    answer_seconds: int = Field(20, ge=5, le=90)
    computer_pause_seconds: float = Field(2.0, ge=0, le=60)
    hand_pause_seconds: float = Field(10.0, ge=0, le=600)
    edit_interval_seconds: float = Field(1.5, ge=0, le=60)
    backup_dir: Path | None = None
    backups_kept: int = Field(7, ge=1, le=365)
    requests_per_second: int = Field(50, ge=1)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_shard_ids)] = None
    health_port: int | None = Field(None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @field_validator("discord_token", "database_url", mode="before")
    @classmethod
    def _as_pasted(cls, value: object) -> object:
        return value.strip().strip("\"'“”‘’").removeprefix("Bot ") if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if self.shard_ids is not None and not (
            self.shard_ids and max(self.shard_ids) < (self.shard_count or 0)
        ):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be less than it")
        return self

    @property
    def shards(self) -> Shards:
        count = self.shard_count or 1
        return Shards(count, tuple(self.shard_ids or range(count)))

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value() if self.discord_token else ""


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file."""
    from_environment = {name.lower() for name, value in os.environ.items() if value}
    values: dict[str, Any] = {
        name.lower(): value
        for name, value in _read_env_file(env_file).items()
        if value and name.lower() in Settings.model_fields and name.lower() not in from_environment
    }
    try:
        return Settings(**values)
    except ValidationError as error:
        problems = [
            ": ".join(
                [*map(str.upper, map(str, found["loc"][:1])), found["msg"].removeprefix("Value error, ")]
            )
            for found in error.errors()
        ]
        raise StartupError(
            f"A setting is wrong. {'. '.join(problems)}. Mend it in .env or the environment."
        ) from None


def decode_text(content: bytes) -> str:
    """As any editor saves it: Windows ones add a byte-order mark, or use UTF-16 or a code page."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    if b"\0" in content:
        return content.decode("utf-16-be" if content[0] == 0 else "utf-16-le", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")


def _read_env_file(path: Path) -> dict[str, str | None]:
    if not path.is_file():
        path = path.with_name(path.name + ".txt")  # Notepad adds this, and Explorer hides it
    try:
        text = decode_text(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise StartupError(f"{path} cannot be read ({error.strerror}). Check who may read it.") from None
    # No interpolation: a password may hold a dollar sign.
    return dotenv_values(stream=io.StringIO(text, newline=None), interpolate=False)
