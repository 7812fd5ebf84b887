"""Runs `gofish simulate`, in which computers play each other with no Discord."""

import argparse
import json
import sys
from typing import Any

from bot.config.decks import load_decks
from bot.config.errors import StartupError
from bot.config.loading import load_settings
from bot.engine.games import DEFAULT_GAME, GOAL_OPTIONS, RULE_VALUES, Catalogue
from bot.engine.play import check_seats
from bot.engine.refusal import Refusal
from bot.engine.rules import MIN_PLAYERS
from bot.language.catalogue import english
from bot.opponents.players import STYLES, Style
from bot.opponents.simulation import estimate, win_shares

_ABOUT_SEATS = {
    "too_many_players": "This game seats at most {most}. Give fewer --seats.",
    "uneven_teams": "This game has two teams, which take alternate --seats: give 4, 6 or 8.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default=DEFAULT_GAME, help="as in /fish start (default: %(default)s)")
    seats = f"a list of {', '.join(STYLES)} (default: %(default)s)"
    parser.add_argument("--seats", type=_seats, default="hard,normal", help=seats)
    parser.add_argument("--games", type=positive, default=1000, help="(default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    for name in (*RULE_VALUES, *GOAL_OPTIONS):
        how: dict[str, Any] = {"type": int, "metavar": "N"}
        if name in RULE_VALUES:
            values = RULE_VALUES[name]
            how = {"choices": values, "type": type(values[0])}
            if how["type"] is bool:
                how = {"action": "store_const", "const": True}
        about = english().say(f"option.{name}.about" if name in RULE_VALUES else f"option.{name}")
        parser.add_argument(*dict.fromkeys([f"--{name.replace('_', '-')}", f"--{name}"]), help=about, **how)


def _seats(text: str) -> list[Style]:
    names = [name.strip().lower() for name in text.split(",")]
    seats = [style for name in names for style in STYLES if style == name]
    if len(seats) < max(len(names), MIN_PLAYERS):
        raise argparse.ArgumentTypeError(f"give two or more of {', '.join(STYLES)}, with commas between")
    return seats


def positive(text: str) -> int:
    if not text.isdigit() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def run(args: argparse.Namespace) -> int:
    offered = Catalogue().offered
    if args.game not in offered:
        games, faults = load_decks(load_settings()[0].decks_dir)
        offered = Catalogue(games).offered
        if args.game not in offered:
            raise StartupError(
                "\n".join([f"There is no such game. Choose from {', '.join(offered)}.", *map(str, faults)])
            )
    given = {name: getattr(args, name) for name in (*RULE_VALUES, *GOAL_OPTIONS)}
    choices = {name: value for name, value in given.items() if value is not None}
    try:
        rules, goal = offered[args.game].resolve(choices)
        check_seats(rules, len(args.seats))
    except Refusal as refusal:
        if advice := _ABOUT_SEATS.get(refusal.reason):
            raise StartupError(advice.format(**refusal.details)) from None
        raise StartupError(english().say(f"refuse.{refusal.reason}", **refusal.details)) from None
    shares = []
    live = sys.stderr.isatty()
    for played, outcome in enumerate(win_shares(rules, goal, args.seats, args.games, args.seed), 1):
        shares.append(outcome)
        if played % max(1, args.games // (100 if live else 10)) == 0 or played == args.games:
            end = "\r" if live and played < args.games else "\n"
            print(f"{played:,} of {args.games:,} games", end=end, file=sys.stderr, flush=True)
    found = [estimate(column) for column in zip(*shares, strict=True)]
    teams = [estimate([sum(game[team :: rules.teams]) for game in shares]) for team in range(rules.teams)]
    if args.json:
        about = {"game": args.game, "options": choices}
        about |= {name: getattr(args, name) for name in ("seats", "games", "seed")}
        figures = {
            "win_share": [each.share for each in found],
            "interval_95": [[each.low, each.high] for each in found],
        }
        print(json.dumps(about | figures | ({"team_share": [each.share for each in teams]} if teams else {})))
    else:
        print("seat       win share  95% interval")
        names = [*args.seats, *(f"team {number}" for number in range(1, rules.teams + 1))]
        for name, each in zip(names, found + teams, strict=True):
            print(f"{name:<10} {each.share:>9.1%}  {each.low:.1%} to {each.high:.1%}")
    return 0
