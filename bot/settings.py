"""Settings, from the environment or a `.env` file. docs/configuration.md describes each one."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PrivateAttr,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import (
    BaseSettings,
    EnvSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.engine.games import MAX_TURN_SECONDS, MIN_TURN_SECONDS
from bot.inputs.choosing import DEFAULT_DATABASE, Choice, environment_entries, strict_database
from bot.inputs.text_files import Unreadable, read_text
from bot.inputs.text_files import decode_text as decode_text
from data.database import Shards
from data.pasted import MAX_VALUE, unquoted

MAX_SHARDS = 16_384


class StartupError(Exception):
    """Something that the operator must mend. Its text says what to do, and holds no secret."""


def _shard_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    ids: set[int] = set()
    for part in re.sub(r" ?[-–] ?", "-", re.sub(r"[\s,;]+", " ", value.strip("[]()"))).split():
        if not (found := re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", part)):
            raise ValueError("write numbers and ranges, such as 0,1 or 4-7")
        first, last = int(found[1]), int(found[2] or found[1])
        if last >= MAX_SHARDS:
            raise ValueError(f"an id must be less than {MAX_SHARDS}")
        if first > last:
            raise ValueError("write a range with its lower end first, such as 4-7")
        ids.update(range(first, last + 1))
    return sorted(ids)


def _level(value: object) -> str:
    name = str(value).upper()
    return "WARNING" if name == "WARN" else name


class _Environment(EnvSettingsSource):
    def __call__(self) -> dict[str, Any]:
        values = {entry.name.lower(): entry.value for entry in environment_entries()}
        return {name: values[name] for name in self.settings_cls.model_fields if name in values}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr | None = None
    database_url: SecretStr = SecretStr(DEFAULT_DATABASE)
    sync_guild_id: int | None = Field(None, gt=0, lt=2**64)
    decks_dir: Path | None = None
    languages_dir: Path | None = None
    privacy_url: str | None = Field(None, pattern=r"^https?://\S+$")
    card_emojis: bool = True
    turn_seconds: int = Field(90, ge=MIN_TURN_SECONDS, le=MAX_TURN_SECONDS)
    answer_seconds: int = Field(20, ge=5, le=90)
    computer_pause_seconds: float = Field(2.0, ge=0, le=60)
    hand_pause_seconds: float = Field(10.0, ge=0, le=600)
    edit_interval_seconds: float = Field(1.5, ge=0, le=60)
    backup_dir: Path | None = None
    backups_kept: int = Field(7, ge=1, le=365)
    requests_per_second: int = Field(50, ge=1, le=1_000_000)
    shard_count: int | None = Field(None, ge=1, le=MAX_SHARDS)
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_shard_ids)] = None
    health_port: int | None = Field(None, ge=1, le=65535)
    health_host: str = "127.0.0.1"
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(_level)] = "INFO"
    _remarks: list[str] = PrivateAttr(default_factory=list)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return init_settings, _Environment(settings_cls), dotenv_settings, file_secret_settings

    @field_validator("discord_token", mode="before")
    @classmethod
    def _token_as_pasted(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        return unquoted(re.sub(r"(?i)^(\w*token ?= ?|bot\s)", "", unquoted(value))).strip("<>")

    @field_validator("database_url", mode="before")
    @classmethod
    def _address_as_pasted(cls, value: object) -> object:
        return strict_database(value) if isinstance(value, str) else value

    @field_validator("*", mode="before")
    @classmethod
    def _within_the_limit(cls, value: object) -> object:
        if isinstance(value, str) and len(value) > MAX_VALUE:
            raise ValueError(f"it is over the limit of {MAX_VALUE:,} characters")
        return value

    @field_validator(
        "turn_seconds",
        "answer_seconds",
        "computer_pause_seconds",
        "hand_pause_seconds",
        "edit_interval_seconds",
        mode="before",
    )
    @classmethod
    def _seconds_as_written(cls, value: object) -> object:
        """`90s` and `1,5`, but not `1,500`, which may mean either."""
        found = re.fullmatch(r"(?i)(\d{1,9}(?:\.\d+|,\d\d?)?)\s?(?:s|secs?|seconds?)?", str(value))
        return found[1].replace(",", ".") if found else value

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

    @property
    def remarks(self) -> list[str]:
        """What `load_settings` guessed or skipped, for the operator. They hold no secret."""
        return list(self._remarks)


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file."""
    if not os.path.isfile(env_file):
        env_file = env_file.with_name(env_file.name + ".txt")  # Notepad adds this, and Explorer hides it
    try:
        text = read_text(env_file) if os.path.isfile(env_file) else ""
    except Unreadable as error:
        raise StartupError(f"{env_file} cannot be used: {error}.") from None
    choice = Choice(Settings.model_fields, env_file.name, text)
    values: dict[str, Any] = {name: entry.value for name, entry in choice.entries.items()}
    try:
        settings = Settings(**values)
    except ValidationError as error:
        problems = []
        for found in error.errors():
            name = str(found["loc"][0]) if found["loc"] else "shard_ids"
            cause = found["msg"].removeprefix("Value error, ")
            if found["type"] == "string_pattern_mismatch":
                cause = "write a whole address, starting with https://"
            problems.append(f"{name.upper()}: {cause} (in {choice.place(choice.entries[name])})")
        raise StartupError(
            " ".join([f"A setting is wrong. {'. '.join(problems)}.", *choice.remarks])
        ) from None
    settings._remarks = choice.remarks
    return settings
