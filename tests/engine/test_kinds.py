"""A kind of game is registered in each layer, and nothing outside it asks which it is."""

import re
from pathlib import Path
from typing import get_args

from bot.coach.coaches import COACHES
from bot.engine.play import ENGINES
from bot.engine.rules import Rules
from bot.opponents.minds import MINDS
from bot.ui.art.hand import FACES
from bot.ui.phrasebook import WORDS

ROOT = Path(__file__).parents[2]
CLASSES = get_args(get_args(Rules)[0])


def test_every_kind_is_in_every_register():
    kinds = {each().kind for each in CLASSES}
    assert [set(register) for register in (ENGINES, MINDS, COACHES, WORDS, FACES)] == [kinds] * 5


def test_nothing_asks_what_class_the_rules_are():
    asking = re.compile(
        rf"isinstance\([^)]*({'|'.join(each.__name__ for each in CLASSES)})|rules\.kind [!=]="
    )
    assert asking.search("isinstance(table.rules, RainbowRules)")
    sources = (*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/*.py"))
    assert [path.name for path in sources if asking.search(path.read_text("utf-8"))] == []
