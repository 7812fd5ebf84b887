"""Follow the Dockerfile without Docker, in the folder given, then start the bot and check its health.

The base image is this machine's Python, and the image's user is whoever runs this.
"""

import asyncio
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from string import Template

CHECKOUT, ROOT = Path(__file__).resolve().parents[1], Path(sys.argv[1]).resolve()
sys.path.insert(0, str(CHECKOUT))

from tests.kit.loopback import TOKEN, Loopback, until  # noqa: E402


def copy_context(target):
    """.dockerignore shuts out everything, lets some names back in, and drops some patterns within them."""
    lines = (CHECKOUT / ".dockerignore").read_text().splitlines()
    dropped = shutil.ignore_patterns(*(line[3:] for line in lines if line.startswith("**/")))
    target.mkdir(parents=True)
    for name in (line[1:] for line in lines if line.startswith("!")):
        if (CHECKOUT / name).is_dir():
            shutil.copytree(CHECKOUT / name, target / name, ignore=dropped)
        else:
            shutil.copy(CHECKOUT / name, target)


def build():
    """Returns the image's environment, and the instructions that say how it runs."""
    text = (CHECKOUT / "Dockerfile").read_text().replace("\\\n", "")
    text = re.sub(r"(?<=[ =])/(?=src|opt|data)", f"{ROOT}/", text)
    environment, image = dict(os.environ), {}
    for word, rest in re.findall(r"(?m)^([A-Z]+) (.*)", text):
        if word == "COPY" and rest.startswith("--from"):
            _, source, target = rest.split()
            assert source == target and Path(source).exists()
            shutil.rmtree(ROOT / "src")  # the last stage has only what it copies
        elif word == "COPY":
            copy_context(Path(rest.removeprefix(". ")))
        elif word == "RUN":
            command = re.sub(r"-o \d+", f"-o {os.getuid()}", rest)
            subprocess.run(command, shell=True, check=True, cwd=ROOT, env=environment)
        elif word == "ENV":
            environment |= dict(pair.split("=") for pair in Template(rest).substitute(environment).split())
        else:
            assert word in ("FROM", "USER", "WORKDIR", "VOLUME", "HEALTHCHECK", "CMD"), word
            image[word] = rest
    assert image["USER"].partition(":")[0] not in ("0", "root") and image["WORKDIR"] == image["VOLUME"]
    return environment, image


async def run(environment, image):
    with socket.create_server(("127.0.0.1", 0)) as free:
        environment |= {"HEALTH_PORT": str(free.getsockname()[1])}
    environment |= {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "", "CARD_EMOJIS": "0", "PYTHONPATH": ""}
    volume = Path(image["VOLUME"])

    def start(*command, **options):
        return asyncio.create_subprocess_exec(*command, cwd=volume, env=environment, **options)

    async def is_healthy():
        command = json.loads(image["HEALTHCHECK"].partition("CMD ")[2])
        return await (await start(*command, stderr=subprocess.DEVNULL)).wait() == 0

    assert not await is_healthy()
    assert await (await start(*json.loads(image["CMD"]), "--version")).wait() == 0
    async with Loopback() as discord:
        bot = await start("python", "-P", CHECKOUT / "tests/kit/launcher.py", str(discord.port), "bot")
        try:
            await until(lambda: discord.logins or bot.returncode is not None)
            await until(is_healthy)
            await until(lambda: list(volume.glob("backups/*.db")))
        finally:
            bot.terminate()
        assert await bot.wait() == 0 and (volume / "gofish.db").exists()


asyncio.run(run(*build()))
print("The Dockerfile's steps ran, and the bot that they built is healthy.")
