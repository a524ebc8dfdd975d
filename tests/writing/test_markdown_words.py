"""No word that an author wrote disappears, unless the build stops."""

import re
from html.parser import HTMLParser
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from support.markdown import rendered

# Each W becomes a word of its own. None stands where Markdown takes a name: a language, a label.
IN_A_LINE = [
    *["W", "W", "W W", " ", "，", "*", "**", "_", "~~", "`", "$", "$$", "|", "\\", "&", "%", "!"],
    *["**W*W**", "$W % W$", "$|W|$", "`W|W`", "[W]", "[W]: W", "[W](//a.b)", "![W](//a.b)", "[^1]"],
    *["vector<W>", "a<b W", "c>d", "<W W>", "<b>W</b>", "<br>", "f[W](W>=2)", "https://a.b/c W"],
    *["![W $W$](puzzle:magic/1)", "[W](puzzle:magic/2)", "{% W %}", "![[W]]", '"W"', "{W}"],
]
LINE_STARTS = [
    *["", "", "", "- ", "1. ", "> ", "  ", "    ", "\t", "# ", "## ", "| ", "[^1]: ", "$$"],
    *[":::warning ", ":::info[W] ", "!!! note ", "> [!NOTE] ", "```cpp ", "<div>", "=== "],
    *["W|W\n-|-\n", "W|W\n-|-\nW|W|"],
]
WHOLE_LINES = ["", "", "-", "---", "-|-", "W|W\n-|-", ":::", "```", "$$", "$", "</div>", "<!--"]
WHOLE_LINES += ["::cute-table{a}", "<svg>\n\n<text>W</text>\n\n</svg>", "[TOC]", ">", "-- >"]

line = st.tuples(st.sampled_from(LINE_STARTS), st.lists(st.sampled_from(IN_A_LINE), max_size=4))
lines = st.lists(line.map(lambda p: p[0] + "".join(p[1])) | st.sampled_from(WHOLE_LINES))


class Reader(HTMLParser):
    """What a browser shows, or says of a picture."""

    shown = ""

    def handle_starttag(self, tag, attrs):
        self.shown += dict(attrs).get("alt") or ""

    def handle_data(self, data):
        self.shown += data


def read(text):
    heading, body, findings = rendered(text)
    return heading + body, findings


@settings(max_examples=300)
@given(lines, st.sampled_from(["w{}z", "第{}个"]))
def test_no_word_disappears_without_a_mistake(lines, form):
    numbers = count()
    text = re.sub(r"W(?![A-Z])", lambda _: form.format(next(numbers)), "\n".join(["W", "", *lines]))
    html, findings = read(text)
    reader = Reader()
    reader.feed(html)
    reader.close()
    shown = "".join(reader.shown.split())
    lost = [word for word in map(form.format, range(next(numbers))) if word not in shown]
    is_comment = re.search(r"%%|\$[^$]*\n[ \t]*%", text)
    assert not lost or findings.mistakes or is_comment, text


PIECES = [*"\n\n\n `$*_|<>[]()\\#-:!a中\t&\x02", "$$", "```", "- ", "1. ", "> ", "    ", "|-|"]
PIECES += [
    "[^1]",
    "[^1]: ",
    "!!! note",
    ":::info",
    "---\n",
    "+++\n",
    "title:",
    "<div>",
    "<![",
    "<h1>",
]
PIECES += ["%%", "<!--", "-->", ">!", "!<", "[spoiler]", "[/spoiler]", "??? a", "> [!a]-", ":::"]
PIECES += ["![](puzzle:magic/1)", "](puzzle:x)", "![", "http://a.b", "<svg>", "</svg>", "[a]: b"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_a_page_and_located_findings(text):
    html, findings = read(text)
    assert not re.search("<[ >]|</>|</?(raw|formula)", html)
    for finding in findings.mistakes + findings.warnings:
        assert 1 <= int(finding.split(":")[1]) <= text.count("\n") + 1
