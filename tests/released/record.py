"""Prints the public names and signatures of the checkout that it is run in. At a release:

python -m tests.released.record > tests/data/released/names_N.txt
"""

import ast
import inspect
from importlib import import_module
from pathlib import Path

PACKAGES = ("bot", "cogs", "data")
SPECIAL = ("__init__", "__call__", "__getitem__", "__iter__", "__contains__", "__len__")


def function_behind(thing):
    """Through a slash command, a cache or a context manager. None for anything but a function."""
    thing = thing if inspect.isclass(thing) else getattr(thing, "callback", thing)
    return thing if callable(thing) and inspect.isroutine(inspect.unwrap(thing)) else None


def fields_of(cls):
    declared = (vars(base).get("__annotations__", ()) for base in cls.__mro__ if is_ours(base))
    return [name for names in declared for name in names]


def is_ours(thing):
    return thing.__module__.split(".")[0] in PACKAGES


def line(name, thing):
    """`name`, or `name(a, b=..., *, c)` for a function, after `async` if it is awaited."""
    if (function := function_behind(thing)) is None:
        return name
    parameters = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in inspect.signature(function).parameters.values()
    ]
    shape = str(inspect.Signature(parameters)).replace("Ellipsis", "...")
    return f"{'async ' * inspect.iscoroutinefunction(inspect.unwrap(function))}{name}{shape}"


def members(cls):
    names = [*fields_of(cls), *(name for base in cls.__mro__ if is_ours(base) for name in vars(base))]
    for name in dict.fromkeys(names):
        is_protocols_own = name == "__init__" and getattr(cls, "_is_protocol", False)
        if (not name.startswith("_") or name in SPECIAL) and not is_protocols_own:
            yield line(f"{cls.__name__}.{name}", getattr(cls, name, None))


def surface(path, module):
    for node in ast.parse(path.read_text("utf-8")).body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name)]
            yield from (name for name in names if not name.startswith("_"))
        elif not getattr(node, "name", "_").startswith("_"):
            thing = getattr(module, node.name)
            yield line(node.name, thing)
            if isinstance(node, ast.ClassDef):
                yield from members(thing)


if __name__ == "__main__":
    for path in sorted(path for package in PACKAGES for path in Path(package).rglob("*.py")):
        if not {"migrations", "compat"} & set(path.parts):
            name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
            print(name, *(f" {each}" for each in surface(path, import_module(name))), sep="\n")
