"""Export has the limit of a build, so it makes the post's page, only to measure it."""

from sitegen._content.listings import program_in
from sitegen._export.links import Links
from sitegen._markdown.address import Address
from sitegen._markdown.findings import Findings
from sitegen._markdown.raw_html import Piece
from sitegen._markdown.render import Renderer


def refuse_if_too_large(links: Links) -> None:
    document = links.post.document
    Renderer(links.words, Unfollowed(links), Findings(""), document.contents).html(document.tokens)


class Unfollowed:
    """A page's links, of which only the listings add to its size."""

    def __init__(self, links: Links) -> None:
        self.links = links

    def url_of(self, address: Address, required: bool) -> str:
        return address.folder

    def url(self, typed: str) -> str:
        return typed

    def tag(self, piece: Piece) -> str:
        return piece.html

    def listing(self, typed: str) -> tuple[str, str] | None:
        source = self.links.listing(typed)
        return source and (source.name, program_in(source, self.links.words, lambda _: None))
