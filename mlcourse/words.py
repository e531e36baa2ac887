"""The words that the learner reads. `mlcourse.set_language` fills in the translations."""

translations: dict[str, str] = {}


def _(english: str) -> str:
    """The message in the learner's language."""
    return translations.get(english, english)


def number(value: float) -> str:
    """Three significant figures, which are the same on every computer: 0.0123, 4.50, 1230."""
    text = f"{value + 0.0:#.3g}"  # adding 0.0 turns −0 into 0
    if 100 <= abs(float(text)) < 1e6:
        return f"{float(text):.0f}"
    return "0" if value == 0 else text
