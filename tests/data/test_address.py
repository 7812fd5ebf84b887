import os
import socket
import ssl
from contextlib import aclosing
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

import asyncpg
import pytest

from bot.config.database_address import parse_address
from data import migrate
from data.database import Database
from data.errors import StorageError

SERVER = "postgresql://me:hunter2@db.example:5432/fish"
HANDED_OUT = [
    "",
    "pgbouncer=true&connection_limit=1&pool_timeout=0&schema=public&sslmode=require",
    "sslmode=require&supa=base-pooler.x&workaround=supabase-pooler.vercel",
    "connect_timeout=10&ssl=true",
    "channelBinding=prefer&prepareThreshold=0",
    "sslMode=REQUIRE&amp;keepalives=1&gssencmode=disable&",
    "sslmode=no-verify",
    "sslmode=disable&ssl=true",
    "sslmode=require&ssl=false&channel_binding=disable",
]


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("PGSSLMODE", "PGSSLROOTCERT"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("options", HANDED_OUT)
def test_hosts_options_become_asyncpgs(options):
    assert parse_address(f"{SERVER}?{options}").url == f"{SERVER}?sslmode=require"


async def test_hosts_addresses_connect_and_are_encrypted(postgres_url):
    for options in HANDED_OUT:
        address = parse_address(f"psql '{postgres_url.partition('?')[0]}?{options}&currentSchema=pond'")
        connection = await asyncpg.connect(address.url)
        found = await connection.fetchrow(
            "SELECT ssl, current_setting('search_path') FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
        )
        await connection.close()
        assert tuple(found) == (True, "pond")


@pytest.mark.parametrize("pasted", ["psql '{}'", "psql '{}", "jdbc:{}"])
def test_an_address_is_found_in_what_surrounds_it(pasted):
    assert parse_address(pasted.format(SERVER)).url == f"{SERVER}?sslmode=require"


@pytest.mark.parametrize(("options", "seconds"), [("", None), ("10", 10.0), ("0", None)])
def test_the_time_to_connect_is_kept_apart(options, seconds):
    address = parse_address(f"{SERVER}?connect_timeout={options}")
    assert (address.url, address.connect_timeout) == (f"{SERVER}?sslmode=require", seconds)


@pytest.mark.parametrize(
    "text",
    [
        f"{SERVER}?sslmode=require&channel_binding=require",
        f"{SERVER}?sslmode=require&sslaccept=strict",
        f"{SERVER}?sslrootcert=system",
        f"jdbc:{SERVER}?ssl=true",
    ],
)
def test_a_demand_to_check_the_certificate_uses_the_systems(text, tmp_path, monkeypatch):
    (roots := tmp_path / "roots.pem").touch()
    monkeypatch.setenv(ssl.get_default_verify_paths().openssl_cafile_env, str(roots))
    query = dict(parse_qsl(urlsplit(parse_address(text).url).query))
    assert query == {"sslmode": "verify-full", "sslrootcert": str(roots)}


def test_a_stricter_mode_in_the_environment_is_not_overridden(monkeypatch):
    monkeypatch.setenv("PGSSLMODE", "verify-ca")
    assert parse_address(f"{SERVER}?ssl=true").url == SERVER


@pytest.mark.parametrize(
    "host",
    ["localhost", "db", "10.0.0.5:5432", "[::1]", "postgres.railway.internal", "app.flycast", "%2Ftmp"],
)
def test_a_private_host_needs_no_tls_and_a_public_one_may_turn_it_down(host):
    assert "sslmode" not in parse_address(f"postgres://me@{host}/fish").url
    assert parse_address(f"postgres://me@{host},8.8.8.8/fish").url.endswith("sslmode=require")
    assert parse_address(f"{SERVER}?sslmode=disable").url.endswith("sslmode=disable")


async def connects(url):
    async with aclosing(Database(parse_address(url))) as database, database.read() as connection:
        return bool(await connection.exec_driver_sql("SELECT 1"))


async def test_channel_binding_makes_the_server_prove_itself(postgres_url, tmp_path):
    url = f"{postgres_url.replace('127.0.0.1', 'localhost')}&channel_binding=require"
    with pytest.raises(StorageError, match="certificate is not trusted"):
        await connects(url)
    owner = await asyncpg.connect(postgres_url)
    (tmp_path / "own.crt").write_text(
        await owner.fetchval("SELECT pg_read_file(current_setting('ssl_cert_file'))")
    )
    await owner.close()
    assert await connects(f"{url}&sslrootcert=own.crt")


async def test_a_public_server_gets_a_password_only_over_tls(postgres_url, monkeypatch):
    """The pooler offers no TLS, and the server behind it does."""
    if not (pooler := os.environ.get("TEST_POOLER_URL")):
        pytest.skip("TEST_POOLER_URL is not set")
    look_up = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *more: look_up("127.0.0.1", *more))
    plain, secure = (
        url.partition("?")[0].replace("127.0.0.1", "db.example") for url in (pooler, postgres_url)
    )
    with pytest.raises(StorageError, match="offers no TLS"):
        await connects(plain)
    assert await connects(f"{plain}?sslmode=disable") and await connects(secure)


async def test_a_migration_takes_the_time_that_it_needs(postgres_url, monkeypatch):
    upgrade = migrate._upgrade
    monkeypatch.setattr(
        migrate, "_upgrade", lambda sync: [sync.exec_driver_sql("SELECT pg_sleep(1.5)"), upgrade(sync)]
    )
    address = parse_address(f"{postgres_url}&statement_timeout=1000")
    monkeypatch.setattr("data.database.SERVER_SECONDS", 1)
    async with aclosing(Database(address)) as database:
        await migrate.migrate(database)
        assert await migrate.is_current(database)


@pytest.mark.parametrize(
    "password", ["2024?fish", "2024/fish", "2024#fish", "a@b", "a@b#c", "1?a=b", "a[b", "é℀"]
)
def test_a_password_needs_no_escaping_and_no_part_of_it_is_shown(password):
    address = parse_address(f"postgres://me:{password}@db.example/fish?sslmode=require")
    assert unquote(urlsplit(address.url).password) == password
    assert address.label == "PostgreSQL at db.example/fish"


@pytest.mark.parametrize(
    "text",
    [
        "league.db",
        "file:./league.db",
        "file://{here}/league.db",
        "sqlite:///league.db",
        "sqlite:///{here}/league.db",
    ],
)
def test_a_file_is_read_as_meant(text, tmp_path):
    assert parse_address(text.format(here=tmp_path)).path == tmp_path / "league.db"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "not filled in") for text in ("${{Postgres.DATABASE_URL}}", "$HOME/a.db", "%DB%", "<url>")],
        *[(text, "a blank to fill in") for text in ("your_database_url_here", "changeme", ":memory:")],
        ("postgres://me:hunter2@${{PGHOST}}/fish", "not filled in"),
        ("postgres://me:[YOUR-PASSWORD]@h/fish", "the real one"),
        ("postgres://me:[hunter2]@h/fish", "without brackets"),
        ("postgres://me:hunter2", "malformed"),
        ("postgres://me:hunter2@h # ask me@example.com", "malformed"),
        ("postgres://me:2024?hunter2", "malformed"),
        ("postgres://me:a@b/c?hunter2=e@h/fish", "malformed"),
        (f"{SERVER}?sslmode=hunter2", "sslmode must be"),
        (f"{SERVER}?gssencmode=require", "must be one of"),
        (f"{SERVER}?require_auth=scram-sha-256", "not supported"),
        (f"{SERVER}?connect_timeout=soon", "number of seconds"),
        ("Host=h;Username=me;Password=hunter2", "server's name"),
        ("PGPASSWORD=hunter2 psql -h h -U me", "server's name"),
        ("psql -h h -U me", "server's name"),
        ("db.abc.supabase.co", "server's name"),
        ("localhost:5432/fish", "server's name"),
        ("db.example.dev", "server's name"),
        ("me:hunter2@h/fish.db", "punctuation"),
        ("https://abc.supabase.co", "not supported"),
        (f"{'M' * 24}.hunter2.{'a' * 30}", "names no file"),
        ("file:a?mode=memory", "punctuation"),
        ("data/", "folder"),
        (".", "folder"),
        ("a\0.db", "punctuation"),
        ("~nobody-at-all/a.db", "punctuation"),
        ("a" * 300 + ".db", "too long"),
    ],
    ids=lambda value: value[:40].replace("\0", ""),
)
def test_a_slip_is_refused_with_its_cause_and_without_its_password(text, cause):
    with pytest.raises(ValueError, match=cause) as raised:
        parse_address(text)
    assert "hunter2" not in str(raised.value) and not os.listdir()


@pytest.mark.parametrize(
    "name",
    ["${{Postgres.DATABASE_URL}}", "your_url_here", "file:./x.db", "a.db  # the league", "Password=hunter2"],
)
def test_a_file_that_exists_under_an_odd_name_still_opens(name):
    path = Path(name).absolute()
    path.parent.mkdir(exist_ok=True)
    path.touch()
    address = parse_address(name)
    assert address.path == path
    assert "hunter2" not in address.label + repr(address)


@pytest.mark.parametrize("folder", ["me@work", "bot # 2", "a=b", "$odd"])
def test_a_folder_that_exists_may_be_called_anything(folder, tmp_path):
    (tmp_path / folder).mkdir()
    assert parse_address(f"{tmp_path}/{folder}/a.db").path == tmp_path / folder / "a.db"
