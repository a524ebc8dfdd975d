"""Hugo. By default it leaves raw HTML out, and knows no math."""

import re
from collections.abc import Sequence
from pathlib import Path

from sitegen._export.formulas import Formula
from sitegen._export.markup import indented
from sitegen._export.platforms.platform import Platform
from sitegen._export.post import Post
from sitegen._markdown.syntax.boxes import Box

# Hugo cuts a shortcode out before it reads the Markdown, so its lines must not get the marks of
# a list or quote around it. Until the end, they are joined by a character that no post holds.
SHORTCODE_LINE_END = "\0"
DETAILS = "{{< details "
END_OF_SUMMARY = "<!--more-->"
SHORTCODE = re.compile(r"(\{\{[<%])(?!/\*)(.{0,300}?)([>%]\}\})")
NEEDS_PASSTHROUGH = (
    "Hugo shows formulas only with markup.goldmark.extensions.passthrough and a render hook;"
    " docs/exporting.md has both"
)


class Hugo(Platform):
    name = "Hugo"
    hazard = re.compile(r"\{(?=\{[<%])|-(?=-)|<(?=<)|>(?=>)")  # it makes – of --, « of <<
    own_syntax = re.compile(r"\{\{[<%]")
    settings_files = ("hugo.*", "config.toml", "config.yaml", "config/_default/*")

    def __init__(self, post: Post, output: Path) -> None:
        super().__init__(post, output)
        self.takes_html = bool(re.search(r"""unsafe["']?\s*[:=]\s*true""", self.settings))
        if not re.match(r"_?index\.", post.path.name):  # its page is then one folder further down
            self.before_pictures = "../"

    def heading(self, text: str, ids: Sequence[str]) -> str:
        return f"{text} {{#{ids[0]}}}" if ids else text

    def formula(self, formula: Formula, is_block: bool, line: int) -> str:
        if "passthrough" not in self.settings:
            self.warn_once(line, NEEDS_PASSTHROUGH)
        # On one line, or one that starts with - or = would end the paragraph.
        return f"$${formula.one_line}$$" if is_block else rf"\({formula.in_line}\)"

    def code(self, code: str) -> str:
        return super().code(without_shortcodes(code))

    def fence(self, code: str, language: str = "", typed_info: str = "") -> str:
        return super().fence(without_shortcodes(code), language)

    def html(self, html: str, line: int) -> str:
        if not self.takes_html:
            self.warn(line, "Hugo omits raw HTML unless markup.goldmark.renderer.unsafe is true")
        return html

    def comment(self, html: str) -> str:
        if html.replace(" ", "") == END_OF_SUMMARY:  # Hexo's has spaces
            return END_OF_SUMMARY
        return html if self.takes_html else ""

    def box(self, box: Box, title: str, body: str, line: int) -> str:
        if not box.fold:
            return super().box(box, title, body, line)
        if DETAILS in body and not self.takes_html:
            self.warn(line, "Hugo shows no folded box within another; set them side by side")
        if re.search(r"\[\^\d+\]", body):
            self.warn(line, "in Hugo, a footnote cannot be called from a folded box; move it out")
        if re.search(r"\{\{[<%]/\*", body):
            self.warn(line, "Hugo runs a shortcode that is quoted in a folded box; move it out")
        summary = title.replace('"', "&quot;")
        opening = f'{DETAILS}summary="{summary}"{" open=true" if box.fold == "open" else ""} >}}}}'
        return f"{opening}\n{body}\n{{{{< /details >}}}}".replace("\n", SHORTCODE_LINE_END)

    def call(self, number: int) -> str:
        return f"[^{number}]"

    def notes(self, notes: Sequence[str]) -> str:
        numbered = enumerate(notes, start=1)
        return "\n\n".join(indented(f"[^{n}]: ", note, width=4) for n, note in numbered)

    def finished(self, text: str) -> str:
        return text.replace(SHORTCODE_LINE_END, "\n")


def without_shortcodes(code: str) -> str:
    """Hugo runs one even in code, unless it is marked as a comment."""
    return SHORTCODE.sub(r"\1/*\2*/\3", code)
