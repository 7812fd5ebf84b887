"""Giving today's functions the arguments that they used to take."""

from collections.abc import Callable
from functools import cache, partial, wraps
from inspect import signature
from pkgutil import resolve_name
from typing import Any

from bot.compat import warn
from bot.compat.names import Old
from bot.language.catalogue import english

Function = Callable[..., Any]


@cache
def resolve(old: Old) -> Any:
    found = resolve_name(old.source)
    if old.how == "english":
        return partial(found, english())
    return with_keyword(found, old="lingo", new="words") if old.how == "lingo" else found


def with_keyword(function: Function, *, old: str, new: str) -> Function:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        return function(*args, **{new if name == old else name: value for name, value in kwargs.items()})

    shape = signature(function)
    vars(call)["__signature__"] = shape.replace(
        parameters=[
            each.replace(name=old) if name == new else each for name, each in shape.parameters.items()
        ]
    )
    return call


def widen(owner: type, name: str, released: Function, is_old: Callable[..., bool] = lambda *_: False) -> None:
    """For a method that kept its name but not its arguments, on objects that the bot itself hands out.

    A call goes to `released` if it does not fit today's method, or if `is_old` says so of its positional
    arguments. Adapters do this as they are imported, so a process that uses no old name has no wrapper.
    """
    current = getattr(owner, name)
    shape = signature(current)

    def fits(*args: Any, **kwargs: Any) -> bool:
        try:
            shape.bind(*args, **kwargs)
        except TypeError:
            return False
        return not is_old(*args[1:])

    @wraps(current)
    def either(*args: Any, **kwargs: Any) -> Any:
        if fits(*args, **kwargs):
            return current(*args, **kwargs)
        label = f"{owner.__name__}.{name}"
        warn(f"{label} with these arguments", f"{label}({', '.join(list(shape.parameters)[1:])})")
        return released(*args, **kwargs)

    vars(either)["released"] = released
    setattr(owner, name, either)
