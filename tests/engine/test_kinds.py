"""A kind of game is registered in each layer, and nothing outside it asks which it is."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

from bot.coach.coaches import COACHES
from bot.engine.play import ENGINES
from bot.engine.rules import Rules
from bot.opponents.minds import MINDS
from bot.ui.art.hand import FACES
from bot.ui.phrasebook import WORDS

ROOT = Path(__file__).parents[2]
SOURCES = [path for package in ("bot", "cogs", "data") for path in ROOT.glob(f"{package}/**/*.py")]
CLASSES = get_args(get_args(Rules)[0])


def test_every_kind_is_in_every_register():
    kinds = {each().kind for each in CLASSES}
    assert [set(register) for register in (ENGINES, MINDS, COACHES, WORDS, FACES)] == [kinds] * 5


def test_nothing_asks_what_class_the_rules_are():
    asking = re.compile(
        rf"isinstance\([^)]*({'|'.join(each.__name__ for each in CLASSES)})|rules\.kind [!=]="
    )
    assert asking.search("isinstance(table.rules, RainbowRules)")
    assert [path.name for path in SOURCES if asking.search(path.read_text("utf-8"))] == []


def test_only_a_games_own_engine_computers_and_coach_ask_how_it_is_played():
    asking = re.compile("has_claims|has_action_cards")
    packages = {path.parent.name for path in SOURCES if asking.search(path.read_text("utf-8"))}
    assert packages == {"engine", "opponents", "coach"}


def test_no_two_classes_share_a_name():
    names = Counter(
        name for path in SOURCES for name in re.findall(r"(?m)^class (\w+)", path.read_text("utf-8"))
    )
    assert [name for name, count in names.items() if count > 1] == []
