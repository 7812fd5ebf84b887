from pathlib import Path

import pytest

from bot.ops.serve import disk_warning
from bot.settings import Settings, StartupError, load_settings
from data.address import parse_address
from data.errors import StorageError

ROOT = Path(__file__).parents[2]
TEXT = "DISCORD_TOKEN=abc.def\r\n# café\r\nSYNC_GUILD_ID = 123 \r\nDATABASE_URL=postgres://u:pa${ss}@h/d\r\nHEALTH_PORT=\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", [".env", ".env.txt"])
def test_a_file_as_windows_editors_save_it(tmp_path, encoding, name):
    (tmp_path / name).write_bytes(TEXT.encode(encoding))
    settings = load_settings(tmp_path / ".env")
    assert (settings.token, settings.sync_guild_id, settings.health_port) == ("abc.def", 123, None)
    assert settings.database_url.get_secret_value() == "postgres://u:pa${ss}@h/d"


@pytest.mark.parametrize("pasted", ['"abc"', "“abc”", "Bot abc", " abc "])
def test_a_token_as_people_paste_it(pasted):
    assert Settings(discord_token=pasted).token == "abc"


def test_the_environment_wins_over_the_file(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=file\nSHARD_COUNT=8")
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    monkeypatch.setenv("SHARD_IDS", "0, 4-6")
    settings = load_settings(tmp_path / ".env")
    assert (settings.token, settings.shards.ids) == ("environment", (0, 4, 5, 6))


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("SYNC_GUILD_ID=hunter2", "SYNC_GUILD_ID"),
        ("SHARD_IDS=1", "SHARD_COUNT"),
        ("SHARD_IDS=hunter2", "SHARD_IDS"),
    ],
)
def test_a_wrong_setting_is_named_but_not_quoted(tmp_path, line, name):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN=hunter2\n{line}")
    with pytest.raises(StartupError, match=name) as raised:
        load_settings(tmp_path / ".env")
    assert "hunter2" not in str(raised.value)


def test_the_example_file_gives_the_defaults_and_every_setting_is_documented():
    assert load_settings(ROOT / ".env.example") == Settings()
    page = (ROOT / "docs" / "configuration.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in page] == []


@pytest.mark.parametrize(
    "text", ["a.db", "sqlite:///a.db", "sqlite+aiosqlite:///a.db", f"sqlite:///{Path.cwd()}/a.db"]
)
def test_sqlite_addresses(text):
    assert parse_address(text).path == Path.cwd() / "a.db"


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_postgresql_addresses_keep_their_options_and_hide_their_password(scheme):
    address = parse_address(f"{scheme}://me:hunter2@db.example:5433/fish?sslmode=require")
    assert address.url == "postgresql://me:hunter2@db.example:5433/fish?sslmode=require"
    assert address.label == "PostgreSQL at db.example:5433/fish" and "hunter2" not in repr(address)


@pytest.mark.parametrize(
    "text",
    [
        "mysql://me:hunter2@h/d",
        "me:hunter2@h/d",
        "postgres://me:hunter2/x@h/d",
        "postgres://me:a@hunter2@h/d",
        "sqlite://",
        ":memory:",
    ],
)
def test_other_addresses_are_refused_without_their_password(text):
    with pytest.raises(StorageError) as raised:
        parse_address(text)
    assert "hunter2" not in str(raised.value)


def test_only_sqlite_on_a_wiping_host_earns_a_warning():
    assert "Heroku" in disk_warning(Path("/app/gofish.db"), {"DYNO": "worker.1"})
    assert disk_warning(None, {"DYNO": "worker.1"}) is None
    assert disk_warning(Path("/app/gofish.db"), {}) is None
