"""The README and docs/, read as GitHub reads them."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
_MARKDOWN = MarkdownIt().enable("table")


@dataclass
class Page:
    path: Path

    @cached_property
    def tokens(self):
        return _MARKDOWN.parse(self.path.read_text("utf-8"))

    @property
    def spans(self):
        return [span for token in self.tokens for span in token.children or ()]

    @property
    def code(self):
        """What stands in backticks."""
        return [span.content for span in self.spans if span.type == "code_inline"]

    @property
    def fences(self):
        return [token for token in self.tokens if token.type == "fence"]

    @property
    def files(self):
        """The examples that have a file's name, as in ```csv title="cards.csv"."""
        titles = ((re.search('title="(.+)"', fence.info), fence) for fence in self.fences)
        return {title[1]: fence.content for title, fence in titles if title}

    @property
    def links(self):
        targets = (span.attrGet("href") or span.attrGet("src") for span in self.spans)
        return [target for target in targets if target]

    @property
    def anchors(self):
        """The second heading of the same words gets `-1`, and so on."""
        slugs = [
            re.sub(r"[^\w -]", "", self.tokens[index + 1].content.lower()).replace(" ", "-")
            for index, token in enumerate(self.tokens)
            if token.type == "heading_open"
        ]
        repeats = (slugs[:index].count(slug) for index, slug in enumerate(slugs))
        return {f"{slug}-{n}" if n else slug for slug, n in zip(slugs, repeats, strict=True)}

    def row(self, heading):
        """What stands in backticks in the table cell to the right of that heading."""
        cells = [self.tokens[i + 1] for i, t in enumerate(self.tokens) if t.type == "td_open"]
        cell = cells[[cell.content for cell in cells].index(heading) + 1]
        return [span.content for span in cell.children if span.type == "code_inline"]


PAGES = {path.name: Page(path) for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]}
each_page = pytest.mark.parametrize("page", PAGES.values(), ids=PAGES)


def text_of(name):
    """The text of the manual's page with this file name, in whichever folder it is."""
    return PAGES[name].path.read_text("utf-8")
