"""Looking up rules sections."""

import re

from cards.reference.book import Book, Topic
from cards.search.syntax import check_length, plain_marks
from engine.core.errors import NotFoundError

_WORD_OR_PHRASE = re.compile(r'"[^"]*"?|[^\s"]+')


def search_topics(book: Book, query: str) -> list[Topic]:
    """Those with every word and every quoted phrase, in the guide's order."""
    check_length(query)
    return book.topics_with(_WORD_OR_PHRASE.findall(plain_marks(query)))


def topic_named(book: Book, slug: str) -> Topic:
    if topic := book.topics.get(slug):
        return topic
    cause = "" if book.has_guide else " No guide has been imported into this release."
    message = f"There is no rules section “{slug}”.{cause}"
    raise NotFoundError("unknown_section", message, choices=list(book.topics))
