"""The examples of the CommonMark specification, whose path is in $COMMONMARK_SPEC."""

import os
import re
from html.parser import HTMLParser
from pathlib import Path

from benchmark.timing import show
from support.markdown import rendered
from support.programs import ROOT

EXAMPLE = re.compile(r"^`{32} example\n(.*?)^\.\n(.*?)^`{32}$", re.MULTILINE | re.DOTALL)
BLOCK = re.compile(r"\s*(</?(?:p|h\d|ul|ol|li|blockquote|hr|br|div|pre|table|tr|td)>)\s*")


class Outline(HTMLParser):
    """HTML in one spelling, without heading ids and the markup of highlighted code."""

    def __init__(self, html):
        super().__init__()
        self.parts = []
        self.feed(re.sub(r'<div class="code">(.*?</pre>)</div>', without_spans, html, flags=re.S))
        self.close()

    def handle_starttag(self, tag, attrs):
        ours = {"pre": "tabindex"}.get(tag, "id" if re.fullmatch(r"h\d", tag) else None)
        kept = sorted(f" {name}={value!r}" for name, value in attrs if name != ours)
        self.parts.append(f"<{tag}{''.join(kept)}>")

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag):
        self.parts.append(f"</{tag}>")

    def handle_data(self, data):
        self.parts.append(data.replace("<", "&lt;"))

    def handle_comment(self, data):
        self.parts.append(f"<!{data}>")

    handle_decl = handle_pi = unknown_decl = handle_comment

    def __str__(self):
        return BLOCK.sub(r"\1", "".join(self.parts)).strip()


def without_spans(code):
    return re.sub("</?span[^>]*>", "", code[1])


def agrees(markdown, html):
    heading, body, _ = rendered(markdown.replace("→", "\t"))
    is_own = " id=" in heading or heading.count("<h1>") > 1  # or else it is made from the title
    ours = heading + body if is_own else body
    return str(Outline(ours)) == str(Outline(html.replace("→", "\t")))


def departures_in_the_manual():
    rows = re.findall(r"\| ([\d, ]+) \|\n", (ROOT / "docs/writing.md").read_text("utf-8"))
    return {int(number) for row in rows for number in row.split(",")}


def commonmark_examples(_scratch):
    path = os.environ.get("COMMONMARK_SPEC")
    if not path:
        print("| CommonMark examples | not run: set COMMONMARK_SPEC to spec.txt | | | |")
        return
    examples = EXAMPLE.findall(Path(path).read_text("utf-8"))
    differing = {n for n, example in enumerate(examples, start=1) if not agrees(*example)}
    unforeseen = sorted(differing ^ departures_in_the_manual())
    figures = f"{len(examples) - len(differing)} of {len(examples)} agree"
    figures += f"; look at {unforeseen}" if unforeseen else ""
    show("CommonMark examples that the manual misstates", figures, len(unforeseen), "≤ 0")
