"""Hugo. By default it leaves raw HTML out, and knows no math."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sitegen._export.formulas import Formula
from sitegen._export.markup import indented
from sitegen._export.platforms.platform import Platform, posts_in
from sitegen._export.platforms.strict_katex import restated
from sitegen._export.post import Post
from sitegen._markdown.syntax.boxes import Box

# Hugo cuts a shortcode out before it reads the Markdown, so its lines must not get the marks of
# a list or quote around it. Until the end, they are joined by a character that no post holds.
SHORTCODE_LINE_END = "\0"
DETAILS = "{{< details "
END_OF_SUMMARY = "<!--more-->"
SHORTCODE = re.compile(r"(\{\{(?:(<)|%))(?!/\*)(.{0,300}?)((?(2)>|%)\}\})")
QUOTED = re.compile(r"\{(\{(?:(?P<angle><)|%))/\*(.{0,300}?)\*/((?(angle)>|%)\}\})")
OPENING = r"\{(?=\{[<%])"
PARTING = "\N{WORD JOINER}"
BUILT_IN = "details|figure|highlight|instagram|param|qr|ref|relref|vimeo|x|youtube"
NEEDS_PASSTHROUGH = (
    "Hugo shows formulas only with markup.goldmark.extensions.passthrough and a render hook;"
    " docs/exporting.md has both"
)


class Hugo(Platform):
    name = "Hugo"
    hazard = re.compile(rf"{OPENING}|-(?=-)|<(?=<)|>(?=>)")  # it makes – of --, « of <<
    refused_setting = re.compile(
        r"(?is)(?:lang|kind|path|markup|_build)\s*[:=]|(?:url|aliases)\b.*://"
    )
    summary_keys = ("description", "summary")
    like_front_matter = re.compile(r"\A(?:[-+{]|#\+)")
    own_pages = re.compile(r"(?i)\.(html?|mdown|org|rst|ad|adoc|asciidoc|pdc|pandoc)$")
    settings_files = ("hugo.*", "config.toml", "config.yaml", "config/_default/*")

    def __init__(self, post: Post, output: Path) -> None:
        super().__init__(post, output)
        self.takes_html = bool(re.search(r"""unsafe["']?\s*[:=]\s*true""", self.settings))
        if not re.match(r"_?index\.", post.path.name):  # its page is then one folder further down
            self.before_pictures = "../"
        self.own_syntax = re.compile(
            rf"\{{\{{[<%]\s*/?(?:{self._shortcodes()})(?![\w-]).*?[>%]\}}\}}"
        )

    def _shortcodes(self) -> str:
        """A pattern for the names that this blog has. Any other would stop its build."""
        if not self.blog or re.search("(?i)module|themesdir|layoutdir", self.settings):
            return r"[\w-]+"  # they may lie anywhere
        files = (
            file.relative_to(folder)
            for pattern in ("layouts/*shortcodes", "themes/*/layouts/*shortcodes")
            for folder in self.blog.glob(pattern)
            for file in folder.rglob("*.*")
        )
        own = (re.escape(file.as_posix().partition(".")[0]) for file in files)
        return "|".join([BUILT_IN, *own])

    def displaced_posts(self) -> Iterator[Path]:
        """A folder with an index.md is one page, and no other post in it gets its own."""
        yield from super().displaced_posts()
        stem = self.post.path.stem
        if stem == "index":
            others = posts_in(self.output, "**/*")
            yield from (p for p in others if p.parent != self.output or not is_index(p))
            yield Path(f"{self.output}.md")
        elif not is_index(self.post.path):
            yield from (self.output / name for name in ("index.md", f"{stem}/index.md"))

    def heading(self, text: str, ids: Sequence[str]) -> str:
        return f"{text} {{#{ids[0]}}}" if ids else text

    def formula(self, formula: Formula, is_block: bool, line: int) -> str:
        if "passthrough" not in self.settings:
            self.warn_once(line, NEEDS_PASSTHROUGH)
        if formula.error:
            return self.code(formula.one_line)
        # On one line, or one that starts with - or = would end the paragraph.
        tex = restated(formula.one_line if is_block else formula.in_line, is_block)
        if tex is None:
            self.warn(line, f"Hugo lacks a command in {formula.one_line:.40}, so it becomes code")
            return self.code(formula.one_line)
        tex = tex.replace("{{<", "{ {<")
        return f"$${tex}$$" if is_block else rf"\({tex}\)"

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
        if QUOTED.search(body):
            problem = "Hugo would run a shortcode that is quoted in a folded box"
            self.warn(line, f"{problem}, so an invisible character parts its braces")
            body = QUOTED.sub(rf"{{{PARTING}\1\3\4", body)
        summary = title.replace('"', "&quot;")
        opening = f'{DETAILS}summary="{summary}"{" open=true" if box.fold == "open" else ""} >}}}}'
        return f"{opening}\n{body}\n{{{{< /details >}}}}".replace("\n", SHORTCODE_LINE_END)

    def call(self, number: int) -> str:
        return f"[^{number}]"

    def notes(self, notes: Sequence[str]) -> str:
        numbered = enumerate(notes, start=1)
        return "\n\n".join(indented(f"[^{n}]: ", note, width=4) for n, note in numbered)

    def finished(self, text: str) -> str:
        """Hugo has no escape for a shortcode that is unknown or never closed, and stops at one."""
        fine = f"(?P<fine>{QUOTED.pattern}|{self.own_syntax.pattern})|{OPENING}"
        text = text.replace(SHORTCODE_LINE_END, "\n")
        return re.sub(fine, lambda found: found["fine"] or "{" + PARTING, text)


def is_index(post: Path) -> bool:
    """index.md, or a translation of it such as index.zh.md."""
    return post.name.startswith("index.")


def without_shortcodes(code: str) -> str:
    """Hugo runs one even in code, unless it is marked as a comment."""
    return SHORTCODE.sub(r"\1/*\3*/\4", code)
