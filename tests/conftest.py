import json
import logging
import os
from pathlib import Path

import pytest
from hypothesis import settings

import mlcourse
from tests import browser

SHARED = Path(__file__).parents[2] / "shared" / "data"

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    mlcourse.set_language("en")


@pytest.fixture
def no_missing_glyphs(caplog):
    """Beside a formula, matplotlib only logs a missing glyph. Elsewhere it warns, which fails."""
    with caplog.at_level(logging.WARNING, logger="matplotlib"):
        yield
    assert not [r.message for r in caplog.get_records("call") if "glyph" in r.message.lower()]


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("the outside test data, ../shared/data, is not beside this checkout")
    return SHARED


@pytest.fixture
def reference(shared):
    return lambda name: json.loads((shared / "references" / f"{name}.json").read_bytes())


def needs(available, what):
    """Skip without a program that the test needs; but never in CI, which must install it."""
    if not available:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} was not found")


@pytest.fixture
def page():
    needs(browser.find_browser(), "Chromium (set MLCOURSE_BROWSER to its path)")
    with browser.chromium() as page:
        yield page
