"""Bot processes that take a loopback server for Discord."""

import asyncio
import os
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Processes:
    def __init__(self):
        self._launched = []

    async def launch(self, folder, port, module, arguments, settings, python=None):
        """Another `python` runs the bot that is installed for it, and not this checkout."""
        environment = {name.upper(): str(value) for name, value in settings.items()}
        log = Path(folder) / f"bot-{len(self._launched)}.log"
        with log.open("w") as output:
            process = await asyncio.create_subprocess_exec(
                *(
                    python or sys.executable,
                    "-P",
                    ROOT / "tests/kit/launcher.py",
                    str(port),
                    module,
                    *arguments,
                ),
                cwd=folder,
                env=os.environ | {"PYTHONPATH": "" if python else str(ROOT)} | environment,
                stdout=output,
                stderr=output,
            )
        process.log = log
        self._launched.append(process)
        return process

    async def kill(self):
        for process in self._launched:
            if process.returncode is None:
                process.kill()
                await process.wait()
