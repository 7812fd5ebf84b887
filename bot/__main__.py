"""Runs the command line: `gofish`, or `python -m bot`."""

import argparse
import asyncio
import io
import logging
import sys
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from bot.config.errors import StartupError
from bot.config.loading import load_settings
from bot.config.settings import Settings
from bot.ops import simulate

log = logging.getLogger("bot")
_DEMO_INSTEAD = "No DISCORD_TOKEN is set, so this is the demo. docs/setup.md tells how to get a token."


def _parser() -> argparse.ArgumentParser:
    about = "A Discord bot for Go Fish and its relatives."
    parser = argparse.ArgumentParser(prog="gofish", description=about)
    parser.add_argument("--version", action="version", version=_version())
    parser.set_defaults(command="run", or_demo=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    run = commands.add_parser("run", help="connect to Discord and host games (the default)")
    run.add_argument("--or-demo", action="store_true", help="start the demo instead if no token is set")
    demo = commands.add_parser("demo", help="play in a browser, with no token and no network")
    demo.add_argument("--port", type=int, help="on 127.0.0.1; any free one by default")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument("--language", metavar="CODE", help="such as es, pt-BR, fr or de")
    demo.add_argument("--seed", type=int, help="deal the same cards every time")
    simulating = commands.add_parser("simulate", help="let computers play, and print their win shares")
    simulate.add_arguments(simulating)
    puzzle = commands.add_parser("puzzle", help="make daily puzzles, and print them with their reasoning")
    puzzle.add_argument("--seed", type=int, help="make the same ones every time")
    puzzle.add_argument("--count", type=simulate.positive, default=1, help="days in a row, from a Monday")
    puzzle.add_argument("--json", action="store_true", help="print a line of JSON for each")
    doctor = commands.add_parser("doctor", help="check the settings, database, token and permissions")
    doctor.add_argument("--channel", type=int, metavar="ID", help="also post, edit and delete samples there")
    backup = commands.add_parser("backup", help="copy the SQLite database, even while games run")
    backup.add_argument("file", type=Path, metavar="FILE")
    restore = commands.add_parser("restore", help="check a backup, and put it in the SQLite database's place")
    restore.add_argument("file", type=Path, metavar="FILE")
    copy = commands.add_parser("copy-to", help="fill an empty PostgreSQL database with a verified copy")
    copy.add_argument("url", metavar="URL")
    commands.add_parser("new-database", help="begin an empty SQLite database, where the bot would not")
    commands.add_parser("adopt", help="move the database to the application that DISCORD_TOKEN is for")
    return parser


def _version() -> str:
    try:
        return version("gofish-discord")
    except PackageNotFoundError:
        return "unknown (not installed)"


def _dispatch(args: argparse.Namespace) -> int:
    # Imported late, so that each command pays only for what it uses.
    if args.command == "simulate":
        return simulate.run(args)
    if args.command == "puzzle":
        from bot.ops import puzzle

        return puzzle.run(args.seed, args.count, as_json=args.json)
    settings, remarks = load_settings()
    _set_up_logging(settings)
    if args.command == "doctor":
        from bot.ops.doctor import examine

        return asyncio.run(examine(settings, remarks, args.channel))
    for remark in remarks:
        log.warning(remark)
    if args.command in ("backup", "restore", "copy-to", "new-database", "adopt"):
        return _transfer(settings, args)
    if args.or_demo and not settings.token:
        print(_DEMO_INSTEAD, flush=True)
        args = _parser().parse_args(["demo"])
    if args.command == "demo":
        from bot.ops.demo import run_demo

        demo = run_demo(settings, args.port, args.seed, args.language, open_browser=not args.no_browser)
        return asyncio.run(demo)
    from bot.ops.serve import new_loop, serve

    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(serve(settings))


def _transfer(settings: Settings, args: argparse.Namespace) -> int:
    from bot.ops import transfer

    match args.command:
        case "backup":
            return transfer.back_up(settings, args.file)
        case "restore":
            return asyncio.run(transfer.restore(settings, args.file))
        case "copy-to":
            return asyncio.run(transfer.copy_to(settings, args.url))
        case "adopt":
            return asyncio.run(transfer.adopt(settings))
    return asyncio.run(transfer.new_database(settings))


def _set_up_logging(settings: Settings) -> None:
    logging.basicConfig(level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # The bot has no use for voice, so this warning would only mislead.
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in str(record.msg))
    logging.getLogger("alembic").setLevel(logging.WARNING)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows code page has no fish
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _dispatch(_parser().parse_args(argv))
    except StartupError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
