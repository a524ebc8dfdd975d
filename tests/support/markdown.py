"""One Markdown text as HTML, without a site around it."""

from sitegen._markdown.document import Document
from sitegen._markdown.findings import Findings
from sitegen._markdown.front_matter import read_front_matter
from sitegen._wording.catalogue import bundled_words


def rendered(text):
    """Its heading, the rest, and its findings. Links stay as they were typed."""
    findings = Findings("t.md")
    document = Document(read_front_matter(text, findings), findings)
    heading, body = document.render(bundled_words("en"), lambda *_: "/", lambda _: None)
    return heading, body, findings
