"""Every public name of a release still imports, and every function still takes its arguments."""

import inspect
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bot.compat.names import OLD_NAMES
from tests.released.record import fields_of

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.filterwarnings("ignore:.* is from an earlier release")


def released():
    for path in sorted((ROOT / "tests/data/released").glob("names_*.txt")):
        for block in path.read_text("utf-8").replace("\n ", "\t").splitlines():
            module, *lines = block.split("\t")
            yield pytest.param(module, lines, id=f"{path.stem}-{module}")


def fault(module, line):
    """What is wrong with one line of the list, if anything."""
    name, _, parameters = line.removeprefix("async ").partition("(")
    found = import_module(module)
    for part in name.split("."):
        if not hasattr(found, part):
            is_field = inspect.isclass(found) and part in fields_of(found) and not parameters
            return None if is_field else "is gone"
        found = getattr(found, part)
    if not parameters:
        return None
    found = getattr(found, "callback", found)
    found = getattr(found, "released", found)  # a method that takes both its old and its new arguments
    if inspect.iscoroutinefunction(inspect.unwrap(found)) != line.startswith("async "):
        return "is awaited differently"
    then = inspect.signature(eval(f"lambda {parameters[:-1]}: None"))
    for args, kwargs in calls(then):
        try:
            bound = inspect.signature(found).bind(*args, **kwargs)
        except TypeError as error:
            return f"refuses its arguments: {error}"
        for each in then.parameters.values():
            by_position = each.kind is each.POSITIONAL_OR_KEYWORD and each.name in args
            if by_position and bound.arguments.get(each.name) != each.name:
                return f"takes {each.name} in another place"
    return None


def calls(shape):
    """By position and by keyword, with every argument and with the fewest. Each one's value is its name."""
    everything = list(shape.parameters.values())
    required = [each for each in everything if each.default is each.empty and "VAR" not in each.kind.name]
    by_position = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL")
    for given in (everything, required):
        for kinds in (by_position, by_position[:1]):
            args = [each.name for each in given if each.kind.name in kinds or each.name == "self"]
            named = [
                each.name for each in given if each.name not in args and each.kind.name != by_position[2]
            ]
            yield args, dict(zip(named, named, strict=True))


@pytest.mark.parametrize(("module", "lines"), list(released()))
def test_a_released_module_has_its_names_and_they_take_their_arguments(module, lines):
    import_module(module)
    assert {line: found for line in lines if (found := fault(module, line))} == {}


@pytest.mark.parametrize(
    ("module", "line"),
    [
        ("bot.ui.words", "shout(key)"),
        ("bot.tables.scene", "Caller.colour"),
        ("bot.ui.narration", "narrate(scene, lingo, since=..., most_moves=..., more=...)"),
        ("bot.ui.narration", "narrate(scene, words)"),
        ("bot.ui.narration", "narrate(lingo, scene)"),
        ("bot.ui.narration", "narrate(scene, lingo=...)"),
        ("bot.ui.narration", "async narrate(scene, lingo)"),
        ("bot.ui.text", "ordinal(words, number)"),
        ("bot.tables.service", "async Tables.join(self, caller, seat)"),
        ("cogs.services", "async Visit.tell(self, view, *, quietly=...)"),
        ("cogs.services", "Services.__init__(self, database)"),
    ],
)
def test_a_broken_promise_is_noticed(module, line):
    assert fault(module, line)


@pytest.mark.parametrize("owner", [owner for owner, names in OLD_NAMES.items() if names])
def test_every_use_of_an_old_name_warns_its_user_and_names_the_replacement(owner):
    module, _, class_name = owner.partition(":")
    holder = getattr(import_module(module), class_name) if class_name else import_module(module)
    for name, old in [*OLD_NAMES[owner].items()] * 2:
        with pytest.warns(DeprecationWarning) as caught:
            getattr(holder, name)
        (warning,) = caught
        assert warning.filename == __file__
        assert name in str(warning.message) and old.use in str(warning.message)


def python(code):
    flags = ["-W", "ignore::DeprecationWarning"]
    done = subprocess.run([sys.executable, *flags, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


def test_a_normal_run_imports_no_adapter():
    loaded = python(
        "import sys, bot.__main__, bot.ops.serve, bot.client, bot.settings\n"
        "bot.client.create_bot(bot.settings.Settings(_env_file=None, database_url='sqlite:///unused.db'))\n"
        "print(*sorted(name for name in sys.modules if name.startswith('bot.compat')))"
    )
    assert loaded == ["bot.compat", "bot.compat.names"]


def test_an_old_name_may_be_a_programs_first_import():
    assert python("from cogs.services import *; print(Visit.__name__)") == ["Visit"]
