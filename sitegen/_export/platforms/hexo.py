"""Hexo with its default renderer, marked. Raw HTML passes, so boxes and math need no plugin."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from html import escape
from pathlib import Path
from urllib.parse import unquote

from sitegen._content.links import ELSEWHERE
from sitegen._export.folder import front_of
from sitegen._export.formulas import Formula
from sitegen._export.markup import entity, plain_reader
from sitegen._export.platforms.platform import Platform, posts_in
from sitegen._export.post import Post
from sitegen._markdown.syntax.boxes import Box

TAG_OPENING = re.compile(r"\{(?=[{%#])")
# Between inline tags, marked still reads Markdown.
MARKUP_BETWEEN_TAGS = re.compile(r"""(?P<kept><[^>]*>|&#?\w+;)|[][\\`*_{|~'".:@-]""")
CALL = re.compile(  # it runs none in a fence or a raw block, so each is taken whole
    r"(?s:(?P<fence>`{3,}+).*?(?P=fence)|\{% *raw *%\}.*?\{% *endraw *%\})"
    r"|\{%-? *(?P<ends>end)?(?P<name>[\w-]+)(?P<arguments>[^\n]*?)%\}"
    r"|\{\{ *[\w.]+ *\}\}|\{(?=[{%#])"
)
PAIRED = {"blockquote", "quote", "codeblock", "code", "pullquote", "raw", "if", "for"}
SINGLE = re.compile(r"(?:asset|post)_\w+|iframe|img|include_code|link|a|anchor|url_for|else|elif")
NEEDS_ASSETS = (
    "Hexo shows a post's own files only with `post_asset_folder: true` and"
    " `marked: {postAsset: true}` in _config.yml; or add --pictures-url"
)


class Hexo(Platform):
    name = "Hexo"
    hazard = re.compile(rf"{TAG_OPENING.pattern}|-(?=-)")  # it makes a dash of --
    own_syntax = re.compile(r"\{%|\{\{(?![<%])")  # one of Hugo's would stop it
    draft_setting = "published", "false"
    like_front_matter = re.compile(r"(?m)^(?:---|;;;)")  # its own needs no opening line
    reads_toml = False
    settings_files = ("_config.yml",)
    breaks_lines = True
    takes_html = True

    def __init__(self, post: Post, output: Path) -> None:
        super().__init__(post, output)
        self.pictures_folder = f"{post.path.stem}/"

    def heading(self, text: str, ids: Sequence[str]) -> str:
        return "".join(f'<span id="{escape(name)}"></span>' for name in ids) + text

    def picture(self, url: str, line: int) -> str:
        if url.startswith("/") or ELSEWHERE.match(url):
            return url
        if len(re.findall(r"(?:post_asset_folder|postAsset): *true", self.settings)) < 2:
            self.warn_once(line, NEEDS_ASSETS)
        return unquote(re.split("[?#]", url)[0])  # it looks for the file by this very spelling

    def formula(self, formula: Formula, is_block: bool, line: int) -> str:
        if formula.error:
            return self.code(formula.one_line)
        return as_inline_html(re.sub(' alttext="[^"]*"', "", formula.mathml))

    def code(self, code: str) -> str:
        if TAG_OPENING.search(code):
            return as_inline_html(f"<code>{escape(code)}</code>")
        return super().code(code)

    def box(self, box: Box, title: str, body: str, line: int) -> str:
        if box.kind.startswith("align-"):
            side = escape(box.kind.removeprefix("align-"))
            return f'<div style="text-align: {side}">\n\n{title}\n\n{body}\n\n</div>'
        if not box.fold:
            return super().box(box, title, body, line)
        summary = TAG_OPENING.sub(entity, plain_reader().renderInline(title))
        opening = "<details open>" if box.fold == "open" else "<details>"
        return f"{opening}<summary>{summary}</summary>\n\n{body}\n\n</details>"

    def call(self, number: int) -> str:
        return f'<sup><a href="#note-{number}">{number}</a></sup>'

    def notes(self, notes: Sequence[str]) -> str:
        numbered = enumerate(notes, start=1)
        return super().notes([f'<span id="note-{n}"></span>{note}' for n, note in numbered])

    def finished(self, text: str) -> str:
        """Hexo stops at a tag that it lacks or that is never closed, so such a one becomes text."""
        calls = (call for call in CALL.finditer(text) if call["name"])
        names = Counter((call["ends"] or "") + call["name"] for call in calls)

        def checked(call: re.Match[str]) -> str:
            name = call["name"]
            if call[0] != "{" and (not name or self._runs(name, call["arguments"], names)):
                return call[0]
            self.warn_of_tag(text, call.start(), "would stop at")
            return entity("{") + TAG_OPENING.sub(entity, call[0][1:])

        return CALL.sub(checked, text)

    def _runs(self, name: str, arguments: str, names: Counter[str]) -> bool:
        if (name in PAIRED or names[f"end{name}"]) and names[name] != names[f"end{name}"]:
            return False
        if name == "post_link" and self.blog:
            wanted = "".join(arguments.split()[:1]).strip("\"'").rpartition("/")[2]
            posts = [self.post.path, *posts_in(self.blog, "source/_posts/**/*")]
            return any(
                wanted in post.stem or wanted in front_of(post.read_bytes()).title for post in posts
            )
        is_built_in = name in PAIRED or SINGLE.fullmatch(name)
        return bool(is_built_in or not self.blog or re.search(f"['\"]{name}['\"]", self._plugins))

    @cached_property
    def _plugins(self) -> str:
        """The scripts that give this blog its own tags."""
        assert self.blog
        places = "scripts", "themes/*/scripts", "node_modules/hexo-*", "node_modules/@*/hexo-*"
        files = (file for place in places for file in self.blog.glob(f"{place}/**/*.js"))
        scripts = (file.read_text("utf-8", errors="replace") for file in files if file.is_file())
        return "\n".join(script for script in scripts if "tag.register" in script)


def as_inline_html(html: str) -> str:
    return MARKUP_BETWEEN_TAGS.sub(lambda m: m["kept"] or entity(m), html.replace("\n", " "))
