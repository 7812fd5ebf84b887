"""The catalogue and the source agree: no key is missing, none is dead, and every gap is filled."""

import ast
import re
from datetime import date
from itertools import product
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from bot.coach.reasons import Clue, Consequence
from bot.config import languages
from bot.delivery.failures import NEEDED_NAMES
from bot.engine.cards import ACTION_KINDS, COLOURS, DEFENCES
from bot.engine.events import DrawCause, Ending, NoticeKind
from bot.engine.games import NUMBER_OPTIONS, RULE_VALUES
from bot.engine.orders import ORDERS
from bot.home.calls import SPANS
from bot.language.catalogue import english
from bot.league.announcements import RoleTrouble
from bot.league.calendar import SCHEDULES
from bot.league.points import SCALES
from bot.league.recording import LeftOut, Unranked
from bot.nights.model import Outcome
from bot.opponents.players import LEVELS
from bot.tables.model import CARD_STYLES, PINGS, Blockage, Closure, InvitationKind, Pause
from bot.ui.league.guide import STEPS
from bot.ui.lobby.setup import PARTS
from tests.kit.harness import GAMES

ROOT = Path(__file__).parents[2]
ENTRIES = english().entries
ADDRESSED = [key for key in ENTRIES if key.startswith(("you.", "to_you."))]
SECTIONS = {key.partition(".")[0] for key in ENTRIES}
TREES = [ast.parse(path.read_text("utf-8")) for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/*.py"))]


def nodes(kind, within=None):
    return [node for tree in within or TREES for node in ast.walk(tree) if isinstance(node, kind)]


def texts(*within):
    return {node.value for node in nodes(ast.Constant, within) if isinstance(node.value, str)}


def calls(name):
    return [
        call
        for call in nodes(ast.Call)
        if name in (getattr(call.func, "id", 0), getattr(call.func, "attr", 0))
    ]


def refusal_reasons():
    judges = [function for function in nodes(ast.FunctionDef) if "why_not" in function.name]
    outcomes = [node.value for node in nodes(ast.Return, judges) if node.value] + [
        c.args[0] for c in calls("Refusal")
    ]
    while any(isinstance(each, ast.IfExp | ast.BoolOp) for each in outcomes):
        outcomes = [
            arm
            for each in outcomes
            for arm in (
                [each.body, each.orelse] if isinstance(each, ast.IfExp) else getattr(each, "values", [each])
            )
        ]
    return {each.value for each in outcomes if isinstance(each, ast.Constant) and each.value}


RULES = [(name, value) for name, values in RULE_VALUES.items() for value in values]
PRESETS = {
    "last_played",
    "server",
    "invite",
    "fill",
    "shuffle",
    "computer",
    "rules",
    "leave",
    *(name for game in GAMES for name in game.presets),
}
PERSONAL = [
    (name, each)
    for name, values in (
        ("ping", PINGS),
        ("order", ORDERS),
        ("cards", CARD_STYLES),
        ("invitations", ("on", "off")),
    )
    for each in values
]
KINDS = ("go_fish", "rainbow", "literature")
# Every key that the source puts together, with all that can go in its gaps.
MADE_KEYS = {
    **dict.fromkeys(("{}.title", "{}.book", "{}.books", "{}.kind"), KINDS),
    "family.{}": ("ask", "ask_family", "miss", "book", "books"),
    **dict.fromkeys(("{}.pond", "{}.the_pond", "{}.how", "{}.of_rank", "{}.book_of"), (*KINDS, "family")),
    **dict.fromkeys(("level.{}.name", "level.{}.does"), LEVELS),
    **dict.fromkeys(("preset.{}.name", "preset.{}.does"), PRESETS),
    **dict.fromkeys(("option.{}.{}.label", "option.{}.{}.rule", "option.{}.{}.brief"), RULES),
    **dict.fromkeys(("options.{}.{}.name", "options.{}.{}.does"), PERSONAL),
    "options.order.{}.name": ORDERS,
    **dict.fromkeys(("season.{}", "admin.schedule.{}"), SCHEDULES),
    "action.{}.name": (*ACTION_KINDS, "allow"),
    "action.{}.does": ACTION_KINDS,
    "admin.scale.{}": SCALES,
    "admin.role_trouble.{}": get_args(RoleTrouble),
    "admin.confirm_season.{}": ("champion", "nobody", "empty"),
    "admin.counts.{}": ("yes", "no", "only", "all"),
    "admin.did.{}": texts(
        *(
            call.args[1]
            for call in calls("note")
            if len(call.args) == 3 and isinstance(call.func, ast.Attribute)
        )
    ),
    "advice.{}": ("play", "play_colour", "play_aimed"),
    "advice.showed.{}": (*get_args(Clue), "own", "card"),
    "advice.chance.{}.{}": [*product(("one", "anyone"), ("odds", "sure", "none"))],
    "advice.effect.{}": get_args(Consequence),
    "advice.placed.{}": ("all", "some", "none", "wrong"),
    "tell.moment.{}": texts(*(each for each in nodes(ast.FunctionDef) if each.name == "_kind")),
    **dict.fromkeys(("{}.about", "{}.to_win"), (*KINDS, "family")),
    "tell.claim.{}": ("right", "wrong", "cancelled"),
    "button.{}": {
        "previous",
        "next",
        "thread",
        "second",
        "check_tap",
        "check_form",
        *("hint", "notes", "options", "resign"),
        *texts(*(call.args[1] for call in calls("verb_button"))) - {"check_"},
        *texts(*(call.args[2] for call in calls("confirmation"))),
    },
    "call.span.{}": SPANS,
    "call.state.{}": ("off", "until", "always", "lapsed"),
    "guide.step.{}": STEPS,
    "guide.home.{}": ("up", "deleted", "refused"),
    "puzzle.ask.{}.{}": [*product(("you", "of_you", "others"), ("hit", "miss"))],
    "puzzle.miss.{}": ("guess", "counted", "elsewhere"),
    "puzzle.limit.{}": ("said_no", "gave", "empty", "full", "room", "size"),
    **dict.fromkeys(("puzzle.end.{}", "puzzle.shared.{}"), ("lost", "solved", "flawless")),
    "closed.{}": get_args(Closure),
    "colour.{}": COLOURS,
    "gather.state.{}": texts(*(each for each in nodes(ast.FunctionDef) if each.name == "_state")),
    "ping.{}": get_args(InvitationKind),
    "hand.pick.{}": "CKT",
    "night.outcome.{}": get_args(Outcome),
    "option.{}": ("game", *NUMBER_OPTIONS),
    **dict.fromkeys(("option.{}.about", "option.{}.topic"), RULE_VALUES),
    "permission.{}": {"connect", *NEEDED_NAMES},
    "refuse.{}": {
        *refusal_reasons(),
        "seated_there",
        "too_late_there",
        "rate_limited",
        "too_often",
        "too_many_threads",
        "checked_lately",
    },
    "result.{}": ("win", "shared", "draw", "nobody"),
    "result.left_out.{}": get_args(LeftOut),
    "result.why.{}": get_args(Ending),
    "setup.kind.{}": ("one_hand", "rounds", "to_points"),
    **dict.fromkeys(("setup.part.{}", "setup.change.{}"), PARTS),
    "table.{}": ("turn", "again", "aim", "answer"),
    "table.paused.{}": {*get_args(Pause), *get_args(Blockage)} - {"forbidden"},
    "night.unposted.{}": get_args(Blockage),
    "tell.{}": DEFENCES,
    "tell.drew.{}": set(get_args(DrawCause)) - {"fish"},
    "tell.notice.{}": set(get_args(NoticeKind)) - {"stand_in", "ordered"},
    "tell.warning.{}": ("timed_out", "away", "left"),
    "unranked.{}": get_args(Unranked),
    "word.{}": ("wins", "books", "games"),
}


def is_key(text):
    first, dot, rest = text.partition(".")
    return (
        bool(dot)
        and (first in SECTIONS or first == "{}")
        and re.fullmatch(r"[\w{}.]*[\w}]", rest)
        and rest != "toml"
    )


def test_the_source_uses_every_key_and_no_other():
    made = {
        "".join(getattr(part, "value", 0) if isinstance(part, ast.Constant) else "{}" for part in node.values)
        for node in nodes(ast.JoinedStr)
    }
    assert set(filter(is_key, made)) - {"{}.png", "{}.txt", "{}.{}"} == set(MADE_KEYS)
    used = set(filter(is_key, texts())) - {"league.zip"} | {"name"}
    for shape, fillings in MADE_KEYS.items():
        used |= {shape.format(*each) if isinstance(each, tuple) else shape.format(each) for each in fillings}
    assert used - set(languages._RETIRED) == set(ENTRIES) - set(ADDRESSED)


def test_a_sentence_that_addresses_its_reader_needs_no_more_than_the_plain_one():
    assert ADDRESSED
    for key in ADDRESSED:
        assert gaps_of(key) <= gaps_of(key.partition(".")[2]), key


def shape_of(node):
    return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)


def keys_within(*within):
    made = [
        (shape_of(node), each)
        for node in nodes(ast.JoinedStr, within)
        for each in MADE_KEYS.get(shape_of(node), ())
    ]
    filled = {shape.format(*each) if isinstance(each, tuple) else shape.format(each) for shape, each in made}
    return (texts(*within) | filled) & set(ENTRIES)


def gaps_of(key):
    entry = ENTRIES[key]
    forms = (
        [entry]
        if isinstance(entry, str)
        else [*entry.values(), "{count}"]
        if isinstance(entry, dict)
        else entry
    )
    return {gap for form in forms for _, gap, _, _ in Formatter().parse(form) if gap}


def with_sources(expression, function):
    """An expression, and whatever its function puts into the names in it."""
    names = {each.id for each in nodes(ast.Name, [expression])}
    setting = nodes(ast.Assign | ast.AugAssign | ast.AnnAssign, [function])
    return [expression] + [
        each
        for each in setting
        if any(name.id in names for name in nodes(ast.Name, getattr(each, "targets", None) or [each.target]))
    ]


def unfilled_gaps(trees):
    """Returns each key that a call may leave a gap in, and the functions whose keys cannot be told."""
    unfilled, untold = set(), set()
    for function in nodes(ast.FunctionDef | ast.AsyncFunctionDef, trees):
        for call in nodes(ast.Call, [function]):
            if getattr(call.func, "attr", None) != "say":
                continue
            keys = keys_within(call.args[0]) or keys_within(*with_sources(call.args[0], function))
            spread = [
                part for each in call.keywords if not each.arg for part in with_sources(each.value, function)
            ]
            given = {each.arg for each in call.keywords} | (texts(*spread) if spread else set())
            unfilled |= {(function.name, key, gap) for key in keys for gap in gaps_of(key) - given}
            untold |= set() if keys else {function.name}
    return unfilled, untold


def test_every_gap_is_given_a_value():
    unfilled, untold = unfilled_gaps(TREES)
    # These choose among keys with different gaps, or are handed them. Playing in each language covers them.
    assert {name for name, _, _ in unfilled} == {
        "_award",
        "_last_hand",
        "_league",
        "closed_screen",
        "how",
        "outcome",
        "reason",
        "refusal_text",
        "run",
    }
    assert untold == {"_champions", "book_name", "describe", "lead_there", "say"}


def test_every_refusal_gives_the_details_that_its_wording_needs():
    from_the_scene = {"turn", "awaited", "targets", "askable"}
    for call in calls("Refusal"):
        for key in {f"refuse.{reason}" for reason in texts(call.args[0])} & set(ENTRIES):
            assert gaps_of(key) - from_the_scene <= {each.arg for each in call.keywords}, key


@pytest.mark.parametrize(
    "body",
    [
        'words.say("ping.turn", who=1)',
        'gaps = {"who": 1}; words.say("ping.turn", **gaps)',
        'key = "ping.turn"; words.say(key, who=1)',
        'words.say(f"ping.{kind}", who=1)',
    ],
)
def test_a_planted_gap_is_caught(body):
    unfilled, _ = unfilled_gaps([ast.parse(f"def planted(): {body}")])
    assert "title" in {gap for _, _, gap in unfilled}


def test_every_miss_says_go_fish():
    assert all("Go Fish!" in variant for variant in ENTRIES["tell.go_fish"])


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        (
            lambda words: [words.ordinal(each) for each in (1, 2, 3, 4, 11, 22, 113)],
            ["1st", "2nd", "3rd", "4th", "11th", "22nd", "113th"],
        ),
        (
            lambda words: [words.duration(each) for each in (90, 60, 7200)],
            ["90 seconds", "1 minute", "2 hours"],
        ),
        (
            lambda words: [words.listing("abc"), words.listing("ab", "or"), words.listing("")],
            ["a, b and c", "a or b", ""],
        ),
        (lambda words: [words.say("word.cards", count=each) for each in (0, 1)], ["0 cards", "1 card"]),
        (lambda words: words.date(date(2026, 4, 1), "quarter"), "Q2 2026"),
    ],
)
def test_grammar(said, expected):
    assert said(english()) == expected
