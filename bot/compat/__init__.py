"""Keeps what was written against a release working. `names.py` lists every old name.

A normal run loads only that list and this hook. An adapter is imported when its old name is used.
"""

import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from bot.compat.names import OLD_NAMES, Old

_MODULES = {owner.partition(":")[0] for owner in OLD_NAMES}


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


def warn(old: str, use: str) -> None:
    """Blames whoever called the function that calls this."""
    warnings.warn(f"{old} is from an earlier release. Use {use}.", DeprecationWarning, stacklevel=3)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        others = (each for each in sys.meta_path if each is not self and hasattr(each, "find_spec"))
        spec = next(filter(None, (each.find_spec(name, path, target) for each in others)), None)
        if spec is None or spec.loader is None:  # removed, though its folder of bytecode may linger
            spec = ModuleSpec(name, None, is_package=any(each.startswith(f"{name}.") for each in _MODULES))
        spec.loader = _Loader(spec.loader)  # type: ignore[assignment]
        return spec


class _Loader:
    """Runs the module if there still is one, and then gives it and its classes their old names."""

    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self._real:
            self._real.exec_module(module)
        for owner, names in OLD_NAMES.items():
            module_name, _, class_name = owner.partition(":")
            if module_name == module.__name__ and class_name:
                for name, old in names.items():
                    setattr(getattr(module, class_name), name, _Member(f"{class_name}.{name}", old))
            elif module_name == module.__name__:
                _serve(module, names)


def _serve(module: ModuleType, names: dict[str, Old]) -> None:
    def __getattr__(name: str) -> Any:
        if name == "__all__":
            return [*(each for each in vars(module) if not each.startswith("_")), *names]
        if name not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        warn(f"{module.__name__}.{name}", names[name].use)
        return _resolve(names[name])

    vars(module)["__getattr__"] = __getattr__


class _Member:
    """A method or an attribute that a class has lost."""

    def __init__(self, name: str, old: Old) -> None:
        self._name, self._old = name, old

    def __get__(self, instance: object, owner: type) -> Any:
        warn(self._name, self._old.use)
        if self._old.how != "renamed":
            return _resolve(self._old).__get__(instance, owner)
        if instance is None:
            return getattr(owner, self._old.source, self)
        return getattr(instance, self._old.source)


def _resolve(old: Old) -> Any:
    from bot.compat.shapes import resolve

    return resolve(old)
