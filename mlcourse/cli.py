"""The `mlcourse` command."""

import io
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from mlcourse import workspace
from mlcourse.language import set_language, system_language
from mlcourse.words import _

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


class Language(StrEnum):
    en = "en"
    es = "es"
    ko = "ko"


LanguageOption = Annotated[
    Language | None,
    typer.Option("--lang", case_sensitive=False, help="The default is the computer's language."),
]


@app.callback()
def main() -> None:
    """A hands-on course on evaluating machine-learning models."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal that lacks Hangul is no cause to stop
        sys.stdout.reconfigure(errors="replace")


@app.command(context_settings={"ignore_unknown_options": True})
def start(
    words: Annotated[list[str] | None, typer.Argument(metavar="[FOLDER] [LAB OPTIONS]")] = None,
    lang: LanguageOption = None,
) -> None:
    """Copy the lessons to FOLDER (default: my-course) and open them in JupyterLab.

    Run it again to get new lessons; a notebook that you changed is never overwritten.
    Other options, such as --port 9000, go to JupyterLab.
    """
    from mlcourse import lab  # JupyterLab takes a second to import

    language = speak(lang)
    folders, options = lab.split_arguments(words or [])
    if len(folders) > 1:
        fail(_("Name one folder only. If its name has spaces, put it in quotes."))
    folder = Path(folders[0] if folders else "my-course").expanduser().resolve()
    try:
        done = workspace.update(folder / language, workspace.originals() / language)
        argv = lab.arguments(folder, f"{language}/00_start.ipynb", language, options)
    except OSError as error:
        fail(_("The lessons cannot be copied to {folder}: {why}").format(folder=folder, why=error))
    summary = _("Your notebooks are in {folder} (new: {added}, updated: {refreshed}).")
    counts = {"added": len(done.added), "refreshed": len(done.refreshed)}
    print(summary.format(folder=folder / language, **counts))
    for path in done.held_back:
        kept = _("Your {name} is kept. To get the newer one too, rename yours and start again.")
        print(kept.format(name=path.name))
    print(_("Leave this window open while you work. To stop, press Ctrl+C twice."), flush=True)
    lab.launch(argv)


def speak(chosen: Language | None) -> str:
    language = chosen.value if chosen else system_language()
    set_language(language)
    return language


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(1)
