"""`python -m authoring.messages [FILE...]` prints a blank entry for each untranslated message."""

import io
import sys
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from authoring.source import ROOT
from mlcourse.language import LANGUAGES, catalogue


def messages(paths: Iterable[Path] = ()) -> list[str]:
    """The English text of every `_("…")` in these files, or in the whole package."""
    paths = list(paths) or sorted((ROOT / "mlcourse").rglob("*.py"))
    found = (str(entry[1]) for path in paths for entry in extract_from_file("python", path))
    return list(dict.fromkeys(found))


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
