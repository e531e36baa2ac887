from collections import Counter
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from authoring.messages import messages
from mlcourse.language import CATALOGUES, catalogue

pytestmark = pytest.mark.parametrize("language", ["es", "ko"])


def test_the_catalogue_has_just_the_messages_in_use(language):
    assert set(catalogue(language)) == set(messages())


def test_no_message_is_translated_twice(language):
    counts = Counter()
    for path in (CATALOGUES / language).glob("*.po"):
        with path.open("rb") as file:
            counts.update(message.id for message in read_po(file) if message.id)
    assert [message for message, count in counts.items() if count > 1] == []


def test_translations_keep_their_placeholders(language):
    def fields(text):
        return {(name, spec) for _text, name, spec, _ in Formatter().parse(text) if name}

    for english, translated in catalogue(language).items():
        assert fields(english) == fields(translated), english
