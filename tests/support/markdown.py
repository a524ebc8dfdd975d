"""One Markdown text as HTML, without a site around it."""

from sitegen._markdown.document import Document
from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import read_front_matter
from sitegen._markdown.render import Links
from sitegen._wording.catalogue import bundled_words


class AsTyped(Links):
    def listing(self, typed):
        return None


def read(text):
    findings = Findings("t.md")
    return Document(read_front_matter(text, findings), findings)


def rendered(text):
    """Its heading, the rest, and its findings. Links stay as they were typed."""
    document = read(text)
    heading, body = document.render(bundled_words("en"), AsTyped())
    return heading, body, document.findings
