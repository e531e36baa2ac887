"""`python -m authoring.messages [FILE...]` prints a blank entry for each untranslated message."""

import ast
import io
import sys
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from authoring.source import ROOT
from mlcourse.language import LANGUAGES, catalogue


def messages(paths: Iterable[Path] = ()) -> list[str]:
    """The English text of every `_("…")` in these files, or in the whole package."""
    paths = list(paths) or sorted((ROOT / "mlcourse").rglob("*.py"))
    # Babel's own extractor misses the calls inside f-strings on Python 3.11.
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == "_")
    return list(dict.fromkeys(ast.literal_eval(call.args[0]) for call in calls))


def main(paths: Iterable[Path]) -> None:
    used = messages(paths)
    for language in LANGUAGES[1:]:
        missing, file = Catalog(), io.BytesIO()
        for message in used:
            if message not in catalogue(language):
                missing.add(message)
        write_po(file, missing, width=100, omit_header=True)
        print(f"# {language}: {len(missing)} to translate\n{file.getvalue().decode()}")


if __name__ == "__main__":
    main(map(Path, sys.argv[1:]))
