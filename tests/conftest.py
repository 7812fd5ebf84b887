"""Every test with a database runs on SQLite, and also on PostgreSQL if TEST_POSTGRES_URL names a server."""

import asyncio
import gc
import os
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import asyncpg
import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.kit")

from bot.config.database_address import parse_address  # noqa: E402
from bot.config.settings import Settings  # noqa: E402
from data.database import Database  # noqa: E402
from data.migrate import migrate  # noqa: E402
from data.schema import metadata  # noqa: E402
from tests.kit.club import open_club  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def pytest_collection_finish():
    # Otherwise the collector walks every module and test again and again.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture(autouse=True)
def one_core(request, worker_id):
    """A test passes work between threads thousands of times, which costs more across cores."""
    has_processes = request.node.get_closest_marker("outside") or request.path.parent.name == "faults"
    if has_processes or worker_id == "master" or not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, [cores[int(worker_id.removeprefix("gw")) % len(cores)]])
    yield
    os.sched_setaffinity(0, cores)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/gofish.db"


@pytest.fixture
def postgres_url():
    with _new_postgres() as url:
        yield url


@pytest.fixture(scope="session")
def _migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "gofish.db"
    _apart(_migrate(f"sqlite:///{path}"))
    return path


@pytest.fixture(scope="session")
def _migrated_postgres():
    with _new_postgres() as url:
        _apart(_migrate(url))
        yield url


@pytest.fixture
def ready_sqlite_url(_migrated_file, tmp_path, sqlite_url):
    shutil.copy(_migrated_file, tmp_path)
    return sqlite_url


@pytest.fixture
def ready_postgres_url(_migrated_postgres):
    _apart(_execute(_migrated_postgres, "; ".join(f"DELETE FROM {name}" for name in metadata.tables)))
    return _migrated_postgres


@contextmanager
def _new_postgres():
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL is not set")
    name = f"gofish_{secrets.token_hex(6)}"
    _apart(_execute(POSTGRES, f"CREATE DATABASE {name}"))
    yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    _apart(_execute(POSTGRES, f"DROP DATABASE {name} WITH (FORCE)"))


async def _execute(url, statement):
    connection = await asyncpg.connect(url)
    await connection.execute(statement)
    await connection.close()


async def _migrate(url):
    opened = Database(parse_address(url))
    await migrate(opened)
    await opened.aclose()


def _apart(work):
    with ThreadPoolExecutor(1) as thread:  # a loop of its own, apart from the test's
        thread.submit(asyncio.run, work).result()


def pytest_collection_modifyitems(items):
    for item in list(items):
        params = getattr(getattr(item, "callspec", None), "params", {})
        # One seed shows that the two databases agree.
        if params.get("url") == "postgres" and (
            params.get("seed") or item.get_closest_marker("one_database")
        ):
            items.remove(item)
        elif "postgres" in params.values() or "postgres_url" in item.fixturenames:
            item.add_marker("outside")


def pytest_generate_tests(metafunc):
    if "url" in metafunc.fixturenames:
        metafunc.parametrize("url", ["sqlite", "postgres"] if POSTGRES else ["sqlite"], indirect=True)


@pytest.fixture
def url(request):
    """Empty, unless it is for a club: then it has its tables already, which saves much time."""
    ready = "ready_" if "club" in request.fixturenames else ""
    return request.getfixturevalue(f"{ready}{request.param}_url")


@pytest.fixture
async def database(url):
    opened = Database(parse_address(url))
    await migrate(opened)
    yield opened
    await opened.aclose()


@pytest.fixture
async def club(url):
    """simcord must start and stop in one task, and pytest runs a fixture's two halves in two."""
    opened, done = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def host():
        async with open_club(url) as club:
            opened.set_result(club)
            await done.wait()

    hosting = asyncio.create_task(host())
    await asyncio.wait([opened, hosting], return_when=asyncio.FIRST_COMPLETED)
    if opened.done():
        yield opened.result()
    done.set()
    await hosting
