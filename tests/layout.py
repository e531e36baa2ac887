"""Finds text that is cut off by a figure's edge or printed over other text."""

from itertools import combinations

from matplotlib.text import Text


def texts(figure):
    found = [*figure.texts, *(text for key in figure.legends for text in key.get_texts())]
    for ax in figure.axes:
        found += [child for child in ax.get_children() if isinstance(child, Text)]
        for axis in (ax.xaxis, ax.yaxis) if ax.axison else ():
            low, high = sorted(axis.get_view_interval())
            ticks = zip(axis.get_majorticklocs(), axis.get_major_ticks(), strict=False)
            found += [axis.label, *(tick.label1 for at, tick in ticks if low <= at <= high)]
    return [text for text in found if text.get_visible() and text.get_text().strip()]


def assert_tidy(figure):
    boxes = [(text.get_text(), text.get_window_extent()) for text in texts(figure)]
    page = figure.bbox.padded(1)
    cut = [name for name, box in boxes if not (page.contains(*box.min) and page.contains(*box.max))]
    assert not cut, f"cut off: {cut}"
    shrunk = [(name, box.padded(-2)) for name, box in boxes]
    clashes = [(a, b) for (a, one), (b, other) in combinations(shrunk, 2) if one.overlaps(other)]
    assert not clashes, f"overlapping: {clashes}"
