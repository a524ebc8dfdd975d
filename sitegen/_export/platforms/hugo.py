"""Hugo. By default it leaves raw HTML out, and knows no math."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sitegen._export.formulas import Formula
from sitegen._export.markup import indented
from sitegen._export.platforms.platform import Platform, posts_in
from sitegen._export.platforms.shortcodes import OPENING, PARTING, QUOTED, Shortcodes, quoted_in
from sitegen._export.platforms.strict_katex import restated
from sitegen._export.post import Post
from sitegen._markdown.syntax.boxes import Box

# Hugo cuts a shortcode out before it reads the Markdown, so its lines must not get the marks of
# a list or quote around it. Until the end, they are joined by a character that no post holds.
SHORTCODE_LINE_END = "\0"
DETAILS = "{{< details "
END_OF_SUMMARY = "<!--more-->"
FORMATS = ("amp", "calendar", "css", "csv", "html", "json", "markdown", "rss")
NEEDS_PASSTHROUGH = (
    "Hugo shows formulas only with markup.goldmark.extensions.passthrough and a render hook;"
    " docs/exporting.md has both"
)


class Hugo(Platform):
    name = "Hugo"
    hazard = re.compile(rf"{OPENING}|-(?=-)|<(?=<)|>(?=>)")  # it makes – of --, « of <<
    own_syntax = re.compile(r"\{\{[<%].*?[>%]\}\}")
    summary_keys = ("description", "summary")
    like_front_matter = re.compile(r"\A(?:[-+{]|#\+)")
    page_files = re.compile(r"(?i)\.(html?|mdown|org|rst|ad|adoc|asciidoc|pdc|pandoc)$")
    settings_files = ("hugo.*", "config.toml", "config.yaml", "config/_default/*")

    def __init__(self, post: Post, output: Path) -> None:
        super().__init__(post, output)
        self.takes_html = bool(re.search(r"""unsafe["']?\s*[:=]\s*true""", self.settings))
        if not re.match(r"_?index\.", post.path.name):  # its page is then one folder further down
            self.before_pictures = "../"

    def refuses(self, key: str, value: object) -> bool:
        items = list(map(str, value if isinstance(value, list) else [value]))
        match key:
            case "lang" | "kind" | "path" | "markup" | "_build":
                return True
            case "build" | "params" | "sites" | "cascade":
                tables = value if key == "cascade" and isinstance(value, list) else [value]
                return bool(value) and not all(isinstance(table, dict) for table in tables)
            case "sitemap":
                priority = value.get("priority", 0) if isinstance(value, dict) else 0
                return not re.fullmatch(r"[\d.]+", str(priority))
            case "url" | "aliases":
                return any("://" in url or (key, url) == ("aliases", "/") for url in items)
            case "outputs":
                own = re.findall(r"\w+", self.settings.lower())
                return not set(map(str.lower, items)) <= {*FORMATS, *own}
        return False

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
        return super().code(quoted_in(code))

    def fence(self, code: str, language: str = "", typed_info: str = "") -> str:
        return super().fence(quoted_in(code), language)

    def html(self, html: str, line: int) -> str:
        if not self.takes_html:
            self.warn(line, "Hugo omits raw HTML unless markup.goldmark.renderer.unsafe is true")
        return html

    def comment(self, html: str) -> str:
        ends_summary = html.replace(" ", "") == END_OF_SUMMARY  # Hexo's has spaces
        return END_OF_SUMMARY if ends_summary else super().comment(html)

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
        """An invisible character parts the braces of each shortcode that would stop Hugo."""
        text, post = text.replace(SHORTCODE_LINE_END, "\n"), self.post
        file = self.output / post.path.name
        wrong = dict(Shortcodes(self.blog, self.settings, file, post.front.typed).wrong_in(text))

        def parted(brace: re.Match[str]) -> str:
            if brace.start() not in wrong:
                return brace[0]
            self.warn_of_tag(text, brace.start(), wrong[brace.start()])
            return brace[0] + PARTING

        return re.sub(OPENING, parted, text)


def is_index(post: Path) -> bool:
    """index.md, or a translation of it such as index.zh.md."""
    return post.name.startswith("index.")
