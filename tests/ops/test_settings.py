import os
from pathlib import Path
from unittest import mock

import pytest

from bot.ops.serve import disk_warning
from bot.settings import Settings, StartupError, load_settings
from data.address import parse_address
from data.errors import StorageError

ROOT = Path(__file__).parents[2]
TEXT = "DISCORD_TOKEN=abc.def\r\n# café\r\nSYNC_GUILD_ID = 123 \r\nDATABASE_URL=postgres://u:pa${ss}@h/d\r\nHEALTH_PORT=\r\n"
TOKEN = f"{'M' * 24}.hunter2.{'a' * 30}"


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Settings from this file and this environment alone."""
    monkeypatch.chdir(tmp_path)

    def read(text="", **environment):
        Path(".env").write_bytes(text if isinstance(text, bytes) else text.encode())
        with mock.patch.dict(os.environ, environment, clear=True):
            return load_settings()

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", [".env", ".env.txt"])
def test_a_file_as_windows_editors_save_it(tmp_path, encoding, name):
    (tmp_path / name).write_bytes(TEXT.encode(encoding))
    settings = load_settings(tmp_path / ".env")
    assert (settings.token, settings.sync_guild_id, settings.health_port) == ("abc.def", 123, None)
    assert settings.database_url.get_secret_value() == "postgres://u:pa${ss}@h/d"


@pytest.mark.parametrize(
    "pasted", ['"abc"', "“abc”", "Bot abc", " abc ", "`abc`", "<abc>", "TOKEN=abc", "abc\u200b"]
)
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
        "postgres://me:hunter2/d",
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


@pytest.mark.parametrize(
    "text",
    [
        *["DISCORD_TOKEN=`abc` # mine", 'DISCORD_TOKEN="abc', 'DISCORD_TOKEN="abc";', "DISCORD_TOKEN: abc"],
        *["set DISCORD_TOKEN=abc", '$env:DISCORD_TOKEN = "abc"', "Discord Token=abc", "- DISCORD_TOKEN=abc"],
        *["```env\rDISCORD_TOKEN\xa0=\xa0abc\r```", "DISCORD_TOKEN=abc\nDISCORD_TOKEN="],
        'KEY="a\nb\nDISCORD_TOKEN=c\n"\n[bot]\nDISCORD_TOKEN=abc',
        'OTHER="unclosed\nDISCORD_TOKEN="abc"',
        b"# Settings\n" + "DISCORD_TOKEN=abc\r\n".encode("utf-16-le"),
    ],
)
def test_a_line_as_people_write_it(read, text):
    assert read(text).token == "abc"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r'"C:\bots\themes"', r"C:\bots\themes"),
        (r'"C:\\bots\\themes"', r"C:\bots\themes"),
        ('"C:\\new\\" # here', "C:\\new\\"),
        (r"'\\nas\decks'", r"\\nas\decks"),
        ('"my # decks"', "my # decks"),
    ],
)
def test_a_folder_keeps_its_backslashes(read, written, meant):
    settings = read(f'DECKS_DIR={written}\nBACKUP_DIR={written}\nLOG_LEVEL="warn"')
    assert (settings.decks_dir, settings.backup_dir, settings.log_level) == (
        Path(meant),
        Path(meant),
        "WARNING",
    )


def test_the_environment_may_keep_its_quotes_and_comments(read):
    given = {
        "HEALTH_PORT": '"80"',
        "CARD_EMOJIS": "'no' # slow",
        "DECKS_DIR": "d  # mine",
        "SHARD_COUNT": '""',
    }
    settings = read(**given)
    assert settings == Settings(health_port=80, card_emojis=False, decks_dir="d")


def test_seconds_may_have_a_unit_or_a_decimal_comma(read):
    settings = read("TURN_SECONDS=60s\nEDIT_INTERVAL_SECONDS=2,5")
    assert (settings.turn_seconds, settings.edit_interval_seconds) == (60, 2.5)


@pytest.mark.parametrize("name", ["TOKEN", "BOT_TOKEN", "discord_bot_token"])
def test_another_name_for_the_token_is_read_and_pointed_out(read, name):
    for settings in (read(f"{name}={TOKEN}"), read(**{name: TOKEN})):
        (remark,) = settings.remarks
        assert settings.token == TOKEN and f"{name} is read as DISCORD_TOKEN" in remark
        assert "hunter2" not in remark
    assert read(f"DISCORD_TOKEN=own\n{name}={TOKEN}").token == "own"


def test_a_guild_id_is_read_only_if_it_is_one(read):
    assert read("GUILD_ID=123").sync_guild_id == 123
    settings = read("GUILD_ID=your_server")
    assert settings.sync_guild_id is None and "SYNC_GUILD_ID" in settings.remarks[0]


def test_a_hosts_own_variables_are_left_alone(read):
    assert (
        read(TOKEN="abc", BOT_TOKEN="123:abc", PORT="80", GUILD_ID="7", REMARKS="x", HOST="h") == Settings()
    )
    assert read("TOKEN=ghp_abc").token == ""


def test_two_tokens_are_not_guessed_between(read):
    settings = read("TOKEN=a\nBOT_TOKEN=b")
    assert settings.token == "" and "BOT_TOKEN and TOKEN differ" in settings.remarks[0]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("DISCROD_TOKEN=hunter2", "meant DISCORD_TOKEN"),
        ("DB_URL=hunter2", "meant DATABASE_URL"),
        ("DECK_DIR=a", "meant DECKS_DIR"),
        ("PORT=80", "meant HEALTH_PORT"),
        (TOKEN, "not NAME=value"),
        ("LOG_LEVEL=INFO\nLOG_LEVEL=DEBUG", "line 4 sets it again"),
        ("DATABASE_URL=your_url_here", "not filled in"),
    ],
)
def test_what_is_not_used_is_pointed_out_by_its_line(read, line, words):
    (remark,) = read(f"hunter2=\n\n{line}").remarks
    assert ".env, line 3" in remark and words in remark and "hunter2" not in remark


def test_a_password_cut_short_by_a_comment_is_not_shown_as_a_port(read):
    settings = read("DATABASE_URL=postgres://me:2024 #fish@h/d")
    assert "2024" not in parse_address(settings.database_url.get_secret_value()).label


def test_an_odd_line_chooses_the_database_unless_one_is_in_use(read):
    assert read("DATABASE_URL: league.db").database_url.get_secret_value() == "league.db"
    Path("gofish.db").touch()
    assert "gofish.db stays in use" in read("DATABASE_URL: league.db").remarks[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("SHARD_IDS=0-9999999999", "less than 16384"),
        ("SHARD_IDS=7-4", "lower end first"),
        ("SHARD_IDS=²", "numbers and ranges"),
        ("SHARD_COUNT=9999999999", "16384"),
        ("SYNC_GUILD_ID=" + "9" * 5000, "limit of 4,096"),
        ("SYNC_GUILD_ID=" + "9" * 30, "less than"),
        ("HAND_PAUSE_SECONDS=nan", "HAND_PAUSE_SECONDS"),
        ("HAND_PAUSE_SECONDS=1,500", "valid number"),
        ("PRIVACY_URL=example.com", "https://"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_cause_and_the_line(read, line, cause):
    with pytest.raises(StartupError, match=rf"{cause}.*\.env, line 2"):
        read(f"\n{line}")


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / ".env").open("wb") as file:
        file.truncate(2**31)
    with pytest.raises(StartupError, match="limit of 128 KB"):
        load_settings(tmp_path / ".env")
