"""Each setting opens the database that it opened in the first release, whose readers gave these results."""

from pathlib import Path

import pytest

from bot.config.loading import load_settings

# The value, and the file or server that it opened, from the environment and from .env alike.
ANYWHERE = [
    ("data/my league.sqlite3", "data/my league.sqlite3"),
    ("Jo's café (2).db", "Jo's café (2).db"),
    ("100%.db", "100%.db"),
    ("a%20b.db", "a%20b.db"),
    ("a#1.db", "a#1.db"),
    ("your_league.db", "your_league.db"),
    ("~/league.db", "home/league.db"),
    ("“league.db”", "league.db"),
    ('"bot #2/league.db"', "bot #2/league.db"),
    ("SQLite+aiosqlite:///league.db", "league.db"),
    ("postgres://u:pa${ss}@h/d", "postgresql://u:pa${ss}@h/d"),
    ("postgresql+psycopg2://u:a%40b@[::1]:5433/d", "postgresql://u:a%40b@[::1]:5433/d"),
    ("postgres:///d?host=/run/postgresql", "postgresql:///d?host=/run/postgresql"),
    ("postgres://%2Ftmp/d", "postgresql://%2Ftmp/d"),
    ("postgres://u@a,b/d?target_session_attrs=primary", "postgresql://u@a,b/d?target_session_attrs=primary"),
    ("postgres://h:5432/d?user=me@x&password=a@b", "postgresql://h:5432/d?user=me@x&password=a@b"),
    (
        "postgres://u@h/d?search_path=a&options=-c%20x.y%3D1",
        "postgresql://u@h/d?search_path=a&options=-c%20x.y%3D1",
    ),
    ("postgres://u@h/d?app.owner=a@b", "postgresql://u@h/d?app.owner=a@b"),
    (
        "postgres://u@h/d?sslmode=verify-ca&sslrootcert=A.pem",
        "postgresql://u@h/d?sslmode=verify-ca&sslrootcert=A.pem",
    ),
]
# These are read otherwise now, unless the file that they made is there.
FROM_THE_ENVIRONMENT = [
    ("league", "league"),
    ("league.db  # the league", "league.db  # the league"),
    ('"league.db" # ours', 'league.db" # ours'),
    ("`league.db`", "`league.db`"),
    ("# none yet", "# none yet"),
    ("${{Postgres.DATABASE_URL}}", "${{Postgres.DATABASE_URL}}"),
    ("your_database_url_here", "your_database_url_here"),
    ("file:./x.db", "file:./x.db"),
    ("sqlite:///x.db?mode=rwc", "x.db?mode=rwc"),
]
FROM_A_FILE = [
    ("DATABASE_URL=league.db  # the league", "league.db"),
    ("export database_url = 'league.db'", "league.db"),
    ('DATABASE_URL="a\\\\b.db"', "a\\b.db"),
    ("DATABASE_URL=`league.db`", "`league.db`"),
    ("DATABASE_URL=a.db\nDATABASE_URL=b.db", "b.db"),
    ("DATABASE_URL=a.db\nDATABASE_URL=", "gofish.db"),
    ("DB_URL=league.db", "gofish.db"),
]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))


def opens(expected, *, made):
    if made and "://" not in expected:
        Path(expected).parent.mkdir(exist_ok=True)
        Path(expected).touch()
    address = load_settings()[0].address
    return address.path == Path(expected).absolute() if address.path else address.url == expected


@pytest.mark.parametrize(("value", "expected"), ANYWHERE + FROM_THE_ENVIRONMENT)
def test_from_the_environment(value, expected, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", value)
    assert opens(expected, made=(value, expected) not in ANYWHERE)


@pytest.mark.parametrize(("text", "expected"), [(f"DATABASE_URL={a}", b) for a, b in ANYWHERE] + FROM_A_FILE)
def test_from_a_file(text, expected):
    Path(".env").write_text(text, "utf-8")
    assert opens(expected, made=(text, expected) in FROM_A_FILE)
