"""A seeded fuzz of the .env, address and deck readers: python -m benchmarks.fuzz_inputs --cases 10000

It connects to nothing. Memory is capped for the whole run, and processor time for each case.
"""

import argparse
import os
import re
import resource
import signal
import tempfile
import time
from collections import Counter
from contextlib import chdir
from pathlib import Path
from random import Random
from urllib.parse import parse_qs, unquote, urlsplit

from bot.config.database_address import parse_address
from bot.config.decks import load_decks
from bot.config.errors import StartupError
from bot.config.loading import load_settings
from bot.config.settings import Settings

MEMORY, CASE_SECONDS = 1024**3, 2.0
DECK = (Path(__file__).parents[1] / "bot/engine/deck_files/authors.toml").read_text("utf-8")
PIECES = ("zqxj", "7351", "vkwq")  # every secret is made of these, and nothing else holds them
JUNK = [
    *"\"'`“”‘’[]{}=#\\/:@?&%$.,;-~ \t\r\n\0\xa0\ufeff\u2028é²℀🐟9a",
    '"""',
    "```",
    "a.",
    "[[",
    "\\u",
    " #",
]
DRESS = ["{}", '"{}"', "'{}'", "`{}`", "“{}”", " {} ", "{}  # the league", '"{}" # it\'s ours', "\ufeff{}"]
BLANKS = ["${{Postgres.DATABASE_URL}}", "your_database_url_here", "$DB", "<url>", "%DB%", "null", "h:5432/d"]
OPTIONS = ["sslmode=require", "ssl=true", "channel_binding=require", "pgbouncer=true", "connect_timeout=10"]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252"]


def mutated(random: Random, text: str) -> str:
    for _ in range(random.choice([0, 1, 1, 2, 5])):
        at = random.randrange(len(text) + 1)
        times = random.choice([1] * 40 + [20, 1000, 5000, 60_000])
        text = text[:at] + random.choice([*JUNK, ""]) * times + text[at + random.choice([0, 0, 1, 9]) :]
    return text


def saved(random: Random, text: str) -> bytes:
    if random.random() < 0.02:
        return random.randbytes(random.randrange(300))
    return text.replace("\n", random.choice(["\n", "\r\n", "\r"])).encode(random.choice(ENCODINGS), "replace")


def password(random: Random) -> str:
    return "".join(piece + random.choice(["", *"?/#@:&=$[]!é "]) for piece in random.sample(PIECES, 3))


def keeps_secrets(*messages: object) -> None:
    assert not any(piece in str(message) for piece in PIECES for message in messages), messages


def fuzz_address(random: Random) -> str:
    secret, options = password(random), random.sample(OPTIONS, random.randrange(4))
    kind = random.choice(["server", "server", "file", "blank", "noise"])
    tail = f"db.invalid:5432/fish?{'&'.join(options)}"
    text = {
        "server": random.choice(["{}", "psql '{}'", "jdbc:{}"]).format(f"postgresql://me:{secret}@{tail}"),
        "file": random.choice(["", "./", "file:./", "sqlite:///"]) + "league.db",
        "blank": random.choice(BLANKS),
        "noise": random.choice(
            [
                f"{mutated(random, 'postgres://me')}:{secret}@db.invalid/fish",
                f"postgres://me:{secret}@{mutated(random, tail)}",
                mutated(random, "sqlite:///league.db"),
            ]
        ),
    }[kind]
    try:
        address = parse_address(text)
    except ValueError as error:
        keeps_secrets(error)
        assert kind != "file", text
        return "refused"
    assert kind != "blank", text
    keeps_secrets(address)
    if address.path:
        assert kind == "noise" or address.path == Path("league.db").absolute(), text
        assert not re.search(r'[\0-\x1f"`:@=]|\$\{|\s#\s', address.path.name), text
        return "read"
    parts = urlsplit(str(address.url))
    query = parse_qs(parts.query, strict_parsing=True) if parts.query else {}
    if kind == "server":
        assert (unquote(parts.password or ""), parts.hostname) == (secret, "db.invalid"), text
        assert set(query) <= {"sslmode", "sslrootcert"}, text
        assert query["sslmode"] in (["verify-full"], ["require"]), text
    return "read"


def fuzz_env(random: Random) -> str:
    """Secrets sit on lines of their own, so damage can join one to any neighbour."""
    values = {"GUILD_ID": "123", "SHARD_COUNT": "8", "SHARD_IDS": "0-3", "TURN_SECONDS": "60", "PORT": "80"}
    values |= {"DECKS_DIR": "C:\\bots\\themes", "COMPUTER_PAUSE_SECONDS": "1.5", "LOG_LEVEL": "debug"}
    lines = [f"{name}={random.choice(DRESS).format(value)}" for name, value in values.items()]
    lines = mutated(random, "\n".join(random.sample(lines, len(lines)))).split("\n")
    for name, value in [
        (random.choice(["TOKEN", "DISCORD_TOKEN"]), ".".join(PIECES)),
        ("DATABASE_URL", f"postgres://me:{password(random)}@db.invalid/fish"),
    ]:
        start = random.choice([f"{name}="] * 5 + [f"set {name}=", f"{name}: ", f"{name} ", f'{name}="', ""])
        at = random.randrange(len(lines))
        lines[at] += random.choice(["\n"] * 9 + [""]) + start + random.choice(DRESS).format(value)
    Path(".env").write_bytes(saved(random, "\n".join(lines)))
    try:
        settings, remarks = load_settings()
    except StartupError as error:
        keeps_secrets(error)
        return "refused"
    keeps_secrets(remarks, settings.shards)
    return "read"


def fuzz_deck(random: Random) -> str:
    text = DECK if random.random() < 0.7 else re.sub(r'"(.*?)"', r"“\1”", DECK)
    Path("decks/mine.toml").write_bytes(saved(random, mutated(random, text)))
    games, faults = load_decks(Path("decks"))
    assert len(games) + len(faults) == 1 and all(fault.place and len(str(fault)) < 400 for fault in faults)
    return "read" if games else "refused"


def _too_slow(*_: object) -> None:
    raise SystemExit(f"over {CASE_SECONDS} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=1000, help="for each reader")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, _too_slow)
    for name in [name for name in os.environ if name.lower() in Settings.model_fields or name[:2] == "PG"]:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("decks").mkdir()
        for fuzz in (fuzz_address, fuzz_env, fuzz_deck):
            outcomes: Counter[str] = Counter()
            slowest = 0.0
            for case in range(args.cases):
                began = time.perf_counter()
                signal.setitimer(signal.ITIMER_PROF, CASE_SECONDS)
                try:
                    outcomes[fuzz(Random(f"{args.seed}/{case}"))] += 1
                except BaseException:
                    print(f"{fuzz.__name__} failed at seed {args.seed}, case {case}")
                    raise
                slowest = max(slowest, time.perf_counter() - began)
            signal.setitimer(signal.ITIMER_PROF, 0)
            print(f"{fuzz.__name__}: {outcomes['read']} read, {outcomes['refused']} refused,", end=" ")
            print(f"slowest {slowest * 1000:.0f} ms")
        assert {path.name for path in Path().rglob("*")} == {".env", "decks", "mine.toml"}


if __name__ == "__main__":
    main()
