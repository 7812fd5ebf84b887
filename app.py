"""Starts the bot on a host that runs one Python file, such as a game panel."""

import sys

from bot.__main__ import main

sys.exit(main())
