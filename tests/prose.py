"""Finds Markdown that would not render as its author meant."""

import re

from markdown_it import MarkdownIt


def assert_clean_markdown(text, folder):
    plain = re.sub(r"```.*?```", "", text, flags=re.DOTALL)
    plain = re.sub(r"`[^`\n]+`", "`code`", plain)
    plain = re.sub(r"\$\$.+?\$\$|\$[^$\n]+\$", "(maths)", plain, flags=re.DOTALL)
    html = MarkdownIt("commonmark").render(plain)
    # Bold fails where it ends in punctuation and a Korean particle follows: **용어(term)**는.
    assert "*" not in html, f"emphasis that does not render: {re.findall(r'.*[*].*', html)}"
    assert "$" not in plain, f"an unclosed formula: {text[:80]}"
    assert not re.search(r"~.*~", plain), f"two tildes strike text through: {text[:80]}"
    assert "{{ " not in plain and "당신" not in plain
    for target in re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", plain):
        assert (folder / target).exists(), f"a broken link: {target}"
