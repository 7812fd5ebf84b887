"""Installs each release from git, plays with it, and goes on with today's code.

`make test-releases` runs it.
"""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from bot.config.decks import load_decks
from bot.config.languages import load_languages
from bot.config.loading import load_settings
from tests.kit.loopback import UNTHROTTLED, Loopback, until
from tests.kit.tappers import MOVE

pytestmark = pytest.mark.skipif(not os.environ.get("TEST_RELEASES"), reason="TEST_RELEASES is not set")
ROOT = Path(__file__).parents[2]
FIRST, SECOND = "151cf46", "7642bbd"
PEOPLE, QUICK = (101, 102), UNTHROTTLED | {"edit_interval_seconds": 0, "turn_seconds": 3600}
GAMES = {2: "go_fish", 3: "rainbow", 4: "happy_families"}


def shown(commit, path):
    return subprocess.run(
        ["git", "show", f"{commit}:{path}"], cwd=ROOT, capture_output=True, text=True
    ).stdout


@pytest.fixture(scope="module", params=[FIRST, SECOND])
def release(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    (pins := folder / "constraints.txt").write_text(shown(request.param, "constraints.txt"))
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    python = folder / "venv/bin/python"
    subprocess.run(
        [python, "-m", "pip", "install", "-q", "-c", pins, f"git+{ROOT.as_uri()}@{request.param}"], check=True
    )
    return request.param, python


async def hands(discord, channel):
    """What each player's hand offers."""
    found = {}
    for person in PEOPLE:
        opened = await discord.command(channel, person, "hand")
        await until(lambda opened=opened: opened.original.components)
        found[person] = opened.original
    return found


def sure_moves(hand):
    """The releases offer Skip and Reverse to somebody who holds neither."""
    return [each for each in hand.controls(MOVE) if not each.endswith(("skip", "reverse"))]


async def play(discord, channel, rng, moves=2000):
    """Makes about that many moves, or plays to the end."""
    for _ in range(moves):
        if any(each.controls("gf:rematch", "gf:review") for each in discord.messages.public(channel)):
            return
        for person, hand in (await hands(discord, channel)).items():
            while ids := sure_moves(hand):
                edits = hand.edits
                await discord.tap(hand, person, rng.choice(ids))
                await until(lambda hand=hand, edits=edits: hand.edits > edits or hand.deleted)
                if hand.deleted or moves == 1:
                    break


async def deal(discord, channel, game):
    await discord.command(channel, PEOPLE[0], "fish start", game=game)
    await discord.command(channel, PEOPLE[1], "fish join")
    await discord.command(channel, PEOPLE[0], "fish deal")


async def what_is_stored(discord):
    offered = {
        channel: [sure_moves(each) for each in (await hands(discord, channel)).values()] for channel in GAMES
    }
    board = await discord.command(9, PEOPLE[0], "leaderboard")
    return offered, re.findall(r"(player\d+)\D+(\d+) (?:pts?|points?)", board.text)[:2]


def names_in(commands, path=()):
    """Every command, option and choice, each with its type and all that it stands under."""
    for each in commands:
        yield (own := (*path, each.get("value", each["name"]), each.get("type")))
        yield from names_in([*each.get("options", ()), *each.get("choices", ())], own)


async def test_what_a_release_stored_is_played_on(release, url, tmp_path):
    (commit, python), rng = release, Random(1)
    async with Loopback() as discord:
        old = await discord.start(tmp_path, url, python=python, **QUICK)
        await deal(discord, 1, "dr_busby")
        await play(discord, 1, rng)
        for channel, game in GAMES.items():
            await deal(discord, channel, game)
            await play(discord, channel, rng, moves=1)
        if commit != FIRST:
            await discord.command(5, PEOPLE[0], "night start", game="dr_busby", rounds=1, starts_in="2h")
            await discord.command(5, PEOPLE[1], "night join")
        before, commands = await what_is_stored(discord), set(names_in(discord.servers.commands[None]))
        old.terminate()
        await old.wait()

        new = await discord.start(tmp_path, url, **QUICK)
        assert await what_is_stored(discord) == before and len(before[1]) == 2 and len(commands) > 50
        await until(lambda: ("daily", 1) in set(names_in(discord.servers.commands[None])))
        assert commands <= set(names_in(discord.servers.commands[None]))
        await asyncio.gather(*(play(discord, channel, rng) for channel in GAMES))
        if commit != FIRST:
            await discord.command(5, PEOPLE[0], "night deal")
            await until(lambda: discord.messages.table(5))
            await play(discord, 5, rng)
            await until(lambda: any("the night!" in each.text for each in discord.messages.public(5)))
        assert f"{4 + (commit != FIRST)} games" in (await discord.command(9, PEOPLE[0], "stats")).text
        assert "ERROR" not in new.log.read_text()


@pytest.mark.parametrize("commit", [FIRST, SECOND])
def test_the_examples_in_a_releases_manual_still_load(commit, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = re.sub(r"(?m)^# ?([A-Z_]+=\S+)$", r"\1", shown(commit, ".env.example"))
    (tmp_path / ".env").write_text(example)
    assert load_settings()[1] == []
    named = set(
        re.findall(
            r"`([A-Z_]{6,})`",
            "".join(re.findall(r"(?m)^\| `[A-Z].*?\|", shown(commit, "docs/configuration.md"))),
        )
    )
    assert len(named) > 10 and {each.lower() for each in named} <= set(type(load_settings()[0]).model_fields)
    for page, name, load in (("decks", "mine", load_decks), ("languages", "pl", load_languages)):
        blocks = re.findall(r"(?s)```toml\n(.*?)```", shown(commit, f"docs/{page}.md"))
        assert blocks or (commit, page) == (FIRST, "languages")
        (folder := tmp_path / page).mkdir()
        for block in blocks[:1]:
            (folder / f"{name}.toml").write_text(block, "utf-8")
        assert load(folder)[1] == []
