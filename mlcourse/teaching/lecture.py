"""`mlcourse lecture`: a notebook to project and a slide deck, both derived from a lesson."""

import base64
import html
import re
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

import nbformat
from nbformat import NotebookNode

from mlcourse.teaching.frames import is_explorer, sliders
from mlcourse.teaching.markup import MARKDOWN, blocks
from mlcourse.words import _

PROJECTED = {"heading", "blockquote", "math_block", "table"}  # all other prose is for the speaker


@dataclass
class Piece:
    kind: str  # that of a Markdown block; or "code", or "note"
    text: str
    cell: NotebookNode


@dataclass
class Slide:
    title: str
    shown: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def pieces(lesson: NotebookNode) -> list[Piece]:
    """The lesson without its exercises and its section on scikit-learn."""
    sections: list[list[Piece]] = [[]]
    for cell in lesson.cells:
        if cell.cell_type == "code":
            sections[-1].append(Piece("code", cell.source, cell))
        elif cell.id != "next" and not cell.metadata.get("tags"):
            # Fold-outs are for reading alone, and links to other notebooks would lead nowhere.
            text = re.sub(r"<details>.*?</details>", "", cell.source, flags=re.DOTALL)
            text = re.sub(r"\[([^]]+)\]\([^)]+\.ipynb\)", r"\1", text)
            for kind, block in blocks(text):
                sections += [[]] * block.startswith("## ")
                sections[-1].append(Piece(kind, block, cell))
    first, *middle, last = sections
    middle = [
        section
        for section in middle
        if "scikit-learn" not in section[0].text
        and not any(p.text.startswith("### ") and p.text[4:6].isdigit() for p in section)
    ]
    for piece in (piece for section in middle for piece in section):
        if piece.kind not in {*PROJECTED, "code"}:
            piece.kind = "note"
    first = [piece for piece in first if not re.fullmatch(r"\*[^*]+\*", piece.text)]  # the time
    return [piece for section in (first, *middle, last) for piece in section]


def has_picture(cell: NotebookNode) -> bool:
    return any("image/png" in output.get("data", {}) for output in cell.outputs)


def projected_code(lesson: list[Piece]) -> set[str]:
    """The ids of the cells that draw a figure, or that answer the question just asked."""
    found, asked = set(), False
    for piece in lesson:
        if piece.kind == "code" and piece.cell.outputs:
            found |= {piece.cell.id} if asked or has_picture(piece.cell) else set()
            asked = False
        asked = asked or piece.kind == "blockquote"
    return found


def notebook(lesson: NotebookNode) -> bytes:
    """Large type, no prose, and the code folded away. Run All brings the explorers to life."""
    parts, cells = pieces(lesson), []
    projected = projected_code(parts)
    for place, piece in enumerate(parts):
        if piece.kind == "code":
            cell = deepcopy(piece.cell)
            cell.source += ".large()" if is_explorer(cell) else ""
            hidden = {"source_hidden": has_picture(cell) or cell.id not in projected}
            hidden["outputs_hidden"] = cell.id not in projected and bool(cell.outputs)
            cell.metadata = {"jupyter": hidden, "collapsed": hidden["outputs_hidden"]}
            cells.append(cell)
        elif piece.kind != "note":
            large = f'<div style="font-size: 26px; line-height: 1.4">\n\n{piece.text}\n\n</div>'
            if piece.kind == "table":  # JupyterLab gives tables a size of their own
                table = MARKDOWN.render(piece.text)
                large = (
                    table.replace("<table>", '<table style="font-size: 22px">')
                    if "$" not in piece.text
                    else large
                )
            source = piece.text if piece.kind == "heading" else large
            cells.append(nbformat.v4.new_markdown_cell(source, id=f"slide-{place}"))
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata=lesson.metadata)).encode()


def deck(lesson: NotebookNode, language: str) -> bytes:
    """One HTML file that needs neither Python nor a network."""
    parts = pieces(lesson)
    projected = projected_code(parts)
    figures = sliders(
        lesson, lambda webp: f"data:image/webp;base64,{base64.b64encode(webp).decode()}"
    )
    slides: list[Slide] = []
    previous = ""
    for piece in parts:
        if piece.kind == "heading":
            slides.append(Slide(MARKDOWN.renderInline(piece.text.lstrip("# "))))
        elif piece.kind == "note":
            slides[-1].notes.append(MARKDOWN.render(piece.text))
        elif piece.kind == "code" and piece.cell.id not in projected:
            if piece.cell.outputs:
                slides[-1].notes.append(output_html(piece.cell))
        else:
            # Formulas share a slide, as do the opening's and the summary's lines; a question,
            # a table or a figure has its own.
            kind = piece.kind if piece.kind in {*PROJECTED, "code"} else "text"
            shares = (
                kind == previous and kind in ("math_block", "text") and len(slides[-1].shown) < 3
            )
            if slides[-1].shown and not shares:
                slides.append(Slide(slides[-1].title))
            is_code, previous = kind == "code", kind
            shown = (
                figures.get(piece.cell.id) or output_html(piece.cell)
                if is_code
                else MARKDOWN.render(piece.text)
            )
            slides[-1].shown.append(shown)
    sections = "\n".join(
        f'<section class="{"" if slide.shown else "divider"}"><h2>{slide.title}</h2>'
        f'<div class="body"><div>{"".join(slide.shown)}</div></div>'
        f"<aside>{''.join(slide.notes)}</aside></section>"
        for slide in slides
    )
    template = Template((Path(__file__).parent / "deck.html").read_text(encoding="utf-8"))
    keys = _("← → slides · ↑ ↓ slider · N notes · S notes in a second window · F full screen")
    return template.substitute(
        language=language, title=slides[0].title, slides=sections, keys=keys
    ).encode()


def output_html(cell: NotebookNode) -> str:
    parts = [] if has_picture(cell) else [f'<pre class="code">{html.escape(cell.source)}</pre>']
    for output in cell.outputs:
        data = output.get("data", {"text/plain": output.get("text")})
        text = html.escape(data["text/plain"])
        if "image/png" in data:
            parts.append(f'<img alt="{text}" src="data:image/png;base64,{data["image/png"]}">')
        else:
            parts.append(data.get("text/html") or f"<pre>{text}</pre>")
    return "".join(parts)
