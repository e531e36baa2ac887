"""The interactive figures. End a cell with one to show it: `explore.degree()`."""

import importlib
from pathlib import Path
from typing import Any


def _exports() -> dict[str, str]:
    import re

    found = {}
    for path in sorted(Path(__file__).parent.glob("[a-z]*.py")):
        listed = re.search(r"^__all__ = \[(.*?)\]", path.read_text(encoding="utf-8"), re.M | re.S)
        found |= dict.fromkeys(re.findall(r'"(\w+)"', listed[1]) if listed else [], path.stem)
    return found


__all__ = list(_exports())


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(name)
    return getattr(importlib.import_module(f"{__name__}.{_exports()[name]}"), name)
