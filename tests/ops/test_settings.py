import os
from pathlib import Path
from unittest import mock

import pytest

from bot.config.errors import StartupError
from bot.config.loading import load_settings
from bot.config.settings import Settings
from bot.ops.disk_checks import check_lasting

ROOT = Path(__file__).parents[2]
TEXT = (
    "DISCORD_TOKEN=abc.def\r\n# café\r\nSYNC_GUILD_ID = 123 # señor\r\n"
    "DATABASE_URL=postgres://u:pa${ss}@h/d\r\nHEALTH_PORT=\r\n"
)
TOKEN = f"{'M' * 24}.hunter2.{'a' * 30}"
SERVER = 123456789012345678


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Settings and remarks from this file and this environment alone."""
    monkeypatch.chdir(tmp_path)

    def load(text="", **environment):
        Path(".env").write_bytes(text if isinstance(text, bytes) else text.encode())
        with mock.patch.dict(os.environ, environment, clear=True):
            return load_settings()

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", [".env", ".env.txt"])
def test_a_file_as_windows_editors_save_it(tmp_path, encoding, name):
    (tmp_path / name).write_bytes(TEXT.encode(encoding))
    settings, remarks = load_settings(tmp_path / ".env")
    assert (settings.token, settings.sync_guild_id, settings.health_port, remarks) == (
        "abc.def",
        123,
        None,
        [],
    )
    assert settings.address.url == "postgresql://u:pa${ss}@h/d"


@pytest.mark.parametrize(
    "content",
    [
        *[
            f"# Settings\nDECKS_DIR={name}".encode(page)
            for name, page in [("żółw", "cp1250"), ("рыба", "cp1251")]
        ],
        *[
            f"# Settings\nDECKS_DIR={name}".encode(page)
            for name, page in [("balık", "cp1254"), ("魚", "shift_jis")]
        ],
        b"# Settings\n" + "DISCORD_TOKEN=abc\r\n".encode("utf-16-le"),  # PowerShell's >>
    ],
)
def test_text_in_another_encoding_is_never_used(load, content):
    with pytest.raises(StartupError, match=r"\.env: line 2: .*in UTF-8"):
        load(content)


@pytest.mark.parametrize(
    "pasted", ['"abc"', "“abc”", "Bot abc", " abc ", "`abc` # mine", "abc\u200b", "'abc' # mine"]
)
def test_a_token_as_people_paste_it(load, pasted):
    for loaded in (load(f"export DISCORD_TOKEN={pasted}"), load(DISCORD_TOKEN=pasted)):
        assert loaded[0].token == "abc"


def test_the_environment_wins_over_the_file(load):
    settings, _ = load("DISCORD_TOKEN=file\nSHARD_COUNT=8", DISCORD_TOKEN="environment", SHARD_IDS="0, 4-6")
    assert (settings.token, settings.shards.ids) == ("environment", (0, 4, 5, 6))


def test_the_example_file_gives_the_defaults_and_every_setting_is_documented():
    assert load_settings(ROOT / ".env.example") == (Settings(), [])
    page = (ROOT / "docs" / "configuration.md").read_text("utf-8")
    assert [name for name in Settings.model_fields if f"`{name.upper()}`" not in page] == []


def test_sqlite_is_refused_only_where_the_disk_is_wiped():
    for path, environment in [("/dev/gofish.db", {"DYNO": "1"}), ("/app/gofish.db", {"RENDER": "true"})]:
        with pytest.raises(StartupError, match="wipes this disk"):
            check_lasting(Path(path), environment)
    for environment in ({}, {"RENDER": "true"}, {"DYNO": "1", "DOKKU_APP_TYPE": "herokuish"}):
        check_lasting(Path("/dev/gofish.db"), environment)  # on a mounted volume


@pytest.mark.parametrize(
    "line",
    [
        *[
            "set DISCORD_TOKEN=hunter2",
            "DISCORD_TOKEN: hunter2",
            "DISCORD_TOKEN:hunter2",
            "DISCORD_TOKEN hunter2",
        ],
        *['$env:DISCORD_TOKEN = "hunter2"', 'DISCORD_TOKEN="hunter2', 'DISCORD_TOKEN="hunter2";'],
    ],
)
def test_a_form_that_other_tools_do_not_read_gets_its_line_and_the_right_spelling(load, line):
    with pytest.raises(StartupError, match=r"\.env: line 3: .*DISCORD_TOKEN=value") as raised:
        load(f"# Settings\n\n{line}\nLOG_LEVEL=INFO")
    assert "hunter2" not in str(raised.value)


def test_an_open_quote_hides_no_setting(load):
    with pytest.raises(StartupError, match="line 1: its quote is not closed"):
        load('NOTE="one\nDATABASE_URL=league.db\n"')


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"C:\bots\themes", r"C:\bots\themes"),
        (r"'C:\bots\themes'", r"C:\bots\themes"),
        (r'"C:\\bots\\themes"', r"C:\bots\themes"),
        (r'"C:\Users\Me"', r"C:\Users\Me"),
        (r"\\nas\decks", r"\\nas\decks"),
        ('"my # decks"', "my # decks"),
        (r'"C:\bots\themes"', None),
        ('"C:\\Games\\"', None),
        (r"'\\nas\decks'", None),
    ],
)
def test_a_windows_path_is_the_folder_that_was_meant_or_gets_a_message(load, written, meant):
    if meant:
        assert load(f"DECKS_DIR={written}")[0].decks_dir == Path(meant)
    else:
        with pytest.raises(StartupError, match=r"line 1: .*DECKS_DIR=value,? with no quotes"):
            load(f"DECKS_DIR={written}")


def test_the_environment_may_keep_its_quotes_and_comments(load):
    given = {
        "HEALTH_PORT": '"80"',
        "CARD_EMOJIS": "'no' # slow",
        "DECKS_DIR": "d  # mine",
        "SHARD_COUNT": '""',
    }
    assert load(**given) == (Settings(health_port=80, card_emojis=False, decks_dir="d"), [])


@pytest.mark.parametrize("name", ["TOKEN", "BOT_TOKEN", "discord_bot_token"])
def test_a_documented_stand_in_for_the_token_is_read(load, name):
    assert load(f"{name}={TOKEN}")[0].token == load(**{name: TOKEN})[0].token == TOKEN
    assert load(f"DISCORD_TOKEN=own\n{name}={TOKEN}")[0].token == "own"
    assert load(f"GUILD_ID={SERVER}")[0] == Settings(guild_id=SERVER)


def test_other_programs_variables_are_left_alone(load):
    theirs = {
        "TOKEN": "npm_abc",
        "BOT_TOKEN": "123:abc",
        "PORT": "80",
        "GUILD_ID": "7",
        "DEV_GUILD_ID": str(SERVER),
    }
    assert load(**theirs)[0] == Settings()
    settings, remarks = load("\n".join(f"{name}={value}" for name, value in theirs.items()))
    assert settings == Settings() and len(remarks) == len(theirs)


def test_two_tokens_are_not_guessed_between(load):
    settings, remarks = load(f"TOKEN={TOKEN}\nBOT_TOKEN={TOKEN}a")
    assert settings.token == "" and "TOKEN and BOT_TOKEN differ" in remarks[0]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("DISCROD_TOKEN=hunter2", "meant DISCORD_TOKEN"),
        ("DB_URL=hunter2", "meant DATABASE_URL"),
        ("PORT=80", "meant HEALTH_PORT"),
        ("hunter2=1", "not one of the bot's settings"),
        (TOKEN, "not NAME=value"),
        ("LOG_LEVEL=INFO\nLOG_LEVEL=DEBUG", "line 4 sets it again"),
    ],
)
def test_what_is_not_used_is_pointed_out_by_its_line(load, line, words):
    (remark,) = load(f"# hunter2\n\n{line}")[1]
    assert ".env, line 3" in remark and words in remark and "hunter2" not in remark


def test_a_password_cut_short_by_a_comment_is_not_shown_as_a_port(load):
    assert "2024" not in load("DATABASE_URL=postgres://me:2024 #fish@h/d")[0].address.label


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("SHARD_IDS=0-9999999999", "less than 16384"),
        ("SHARD_IDS=7-4", "lower end first"),
        ("SHARD_IDS=hunter2", "numbers and ranges"),
        ("SHARD_IDS=1", "needs SHARD_COUNT"),
        ("SHARD_COUNT=9999999999", "16384"),
        ("SYNC_GUILD_ID=" + "9" * 5000, "limit of 4,096"),
        ("SYNC_GUILD_ID=" + " " * 50_000, "limit of 4,096"),
        ("SYNC_GUILD_ID=hunter2", "valid integer"),
        ("HAND_PAUSE_SECONDS=nan", "less than"),
        ("HAND_PAUSE_SECONDS=1,500", "valid number"),
        ("PRIVACY_URL=example.com", "https://"),
        ("BACKUP_DIR=off", "BACKUPS_KEPT=0"),
        ("DATABASE_URL=db.example.dev", "server's name"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_line_and_the_cause_but_not_the_value(load, line, cause):
    with pytest.raises(StartupError, match=rf"line 2: .*{cause}") as raised:
        load(f"DISCORD_TOKEN=hunter2\n{line}")
    assert "hunter2" not in str(raised.value)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / ".env").open("wb") as file:
        file.truncate(2**31)
    with pytest.raises(StartupError, match="limit of 256 KB"):
        load_settings(tmp_path / ".env")
