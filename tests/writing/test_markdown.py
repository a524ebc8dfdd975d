"""Markdown as authors write it."""

import re

import pytest
from markdown_it import MarkdownIt

import sitegen

AS_ON_GITHUB = [
    "Text\n- a\n- b",
    "Text\n1. a\n2. b\n\nAfter",
    "- a\n  - b\n    - c\n- d",
    "- a\n    - b\n        - c\n- d",
    "* a\n\t* b\n* c",
    "1. a\n   - b\n   - c\n2. d",
    "1) a\n2) b",
    "3. a\n4. b",
    "- a\n\n1. b",
    "- a\n\n  more\n\n- b",
    "- a\nlazy\n- b",
    "- a\n  1. b\n\n  after\n- c",
    "1. a\n   ```\n   x\n\n   y\n   ```\n2. b",
    "- ```\n  x\n  ```",
    "- a\n  > quoted\n- b",
    "- a\n\n  | x | y |\n  |---|---|\n  | 1 | 2 |",
    "> Text\n> - a\n>   - b\n>\n> ```\n> x\n> ```",
    "Text\n| a | b |\n|:--|--:|\n| `x \\| y` | 1 \\| 2 |",
    "| op | is |\n|-|-|\n| & | and |\n| ^ | < |",
    "a | b\n-|-\n1 | 2\n## After",
    "Text\n```\n{{0,1},{1,0}} ![](puzzle:magic/5) $a$\n\tTabbed\n```\nAfter",
    "~~~\n```\n~~~",
    "```\nnever closed",
    "Text\n\n    indented $a$ <b>",
    "`{{0,1},{1,0}}` and `![](puzzle:magic/5)` and `$a$`",
    "<details>\n<summary>Hint</summary>\n\n**bold**\n\n- a\n\n</details>",
    '<div align="center">\n  <b>*raw*</b>\n</div>\n\nText <kbd>K</kbd>',
    "<!-- [a](gone.md) -->\nText",
    "#hashtag and ~~gone~~ and ~5",
    "one\\\ntwo  \nthree",
    "a\\[i\\] \\<b\\> \\$5 snake_case_name C:\\Users",
    "这是**重点**内容，*斜体*也行",
    "costs $5 or $6, or $5-$6, 5 $ or 6 $",
    "Text\n***\nMore",
    "当 i<s 且 j>0 时, while (a<b && c>d), map<string,int>, <bits/stdc++.h>",
    "the *k*th step, *i*th row and *j*th column, **Step**1 and a**bold**b, 第**1**步",
    "- > quote\n  > more\n- - a\n  - b",
    "> a\n\n> b",
    "1. a\n2. b\n\n1) c",
    "text <!-- $\\foo$ --> [a](http://example.org/$x$y) $HOME and $PATH",
    '<a href="https://example.org/">https://example.org/</a>',
    "`$$` and\n`$$`",
    "[a][b]\n\n[b]: https://example.org/ 'Title'",
]


def structure(html):
    """Without what differs harmlessly: our wrappers, attributes, spacing and loose lists."""
    html = re.sub(r'<div class="code">(.*?</pre>)</div>', r"\1", html, flags=re.S)
    html = re.sub(r' (tabindex|id)="[^"]*"|</?p>| /(?=>)|;(?=">)', "", html)
    html = html.replace("del>", "s>").replace("align: ", "align:").replace("&#124;", "|")
    return re.sub(r"(<pre>.*?</pre>)|\s+", lambda m: m[1] or "", html, flags=re.S)


@pytest.mark.parametrize("text", AS_ON_GITHUB)
def test_blocks_render_as_commonmark_says(post, text):
    reference = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text + "\n")
    assert structure(post.prose(text)) == structure(re.sub("<!--.*?-->", "", reference))


@pytest.mark.parametrize(
    ("text", "formulas", "shows"),
    [
        ("$a_i + b_j$ and $c_k$", 2, "<msub>"),
        (r"\(N \times N\)", 1, "×"),
        ("$$a*b*c$$", 1, 'display="block"'),
        ("Text\n$$\na\n- b\n$$\nMore", 1, "−"),
        ("\\[\nx^2\n\\]", 1, "<msup>"),
        ("```math\nx^2\n```", 1, "<msup>"),
        ("$`x^2`$", 1, "<msup>"),
        ("设$n$为奇数，$ k \\le n $", 2, "≤"),
        ("- item\n  $$\n  x\n  $$", 1, "<li>"),
        (r"$\text{a<b}$ and $a<b$", 2, "a&lt;b"),
        ("$$\\begin{aligned} a &= b \\\\ c &= d \\end{aligned}$$", 1, "<mtr>"),
        ("$$f=\\begin{cases} 1 & x \\\\ 0 & y \\end{cases}$$", 1, "<mtr>"),
        (r"$a \bmod n$, $\lfloor n/2 \rfloor$, $a \equiv b \pmod{n}$", 3, "⌊"),
        ("N*N and M*M, (a+b)*c*(d), 2**3 and 4**5", 0, "N*N and M*M, (a+b)*c*(d), 2**3 and 4**5"),
        ("若 $ a $ 则 $ b-1 $ 且 $ O(n) $，$n \\le 39 $", 4, "≤"),
        ("so $$\na\n=\nb\n$$ where", 1, "</span> where"),
        ("$$\na\n\n- b\n$$", 1, "−"),
        (r"text \[ x^2 \] text", 1, "<msup>"),
        (r"$$a=1\\b=2$$", 1, "</mtr><mtr>"),
        (r"$$x=1\tag{7}$$", 1, "(7)"),
        (r"$$\text{当 $n$ 为奇数} \text{\color{red}AC} \large \mathbb Z \and x$$", 1, "<mi>n</mi>"),
        (r"$$\colorbox{red}{if $x$}$$", 1, "<mi>x</mi>"),
        (r"$\textbf{if $x$ is}$", 1, "<b>if"),
        ("costs $5, and $x$ is free", 1, "costs $5, and"),
    ],
)
def test_math_is_math_and_nothing_else_is(post, text, formulas, shows):
    html = post.prose(text)
    assert html.count("<math") == formulas and shows in html
    assert not re.search("<em>|<strong>|&amp;[#a-z]", html)


@pytest.mark.parametrize(
    ("text", "shows"),
    [
        ("```c++ line-numbers\nint n;\n```", '<span class="kt">int</span>'),
        ("```nosuchlanguage\na < b\n```", "a &lt; b"),
        ("- [x] done\n- [ ] not", "☑ done"),
        ("> [!NOTE]\n> Mind this.", 'class="admonition note"'),
        ('!!! tip "Try"\n    - a\n      - b', '<p class="admonition-title">Try</p>'),
        ("A[^1]\n\n[^1]: One.\n\n    Two.", "<p>Two."),
        ("See https://example.org/a_b_c.", 'href="https://example.org/a_b_c"'),
        ("题目：https://example.org/P2615，然后", 'href="https://example.org/P2615"'),
        (":::align{right}\nSigned\n:::", '<div class="admonition align-right">\n<p>Signed'),
        ("## A\n## A\n[x](#a-1)", '<h2 id="a-1">'),
        ('- ![x](../../code/magic.cpp "t")', 'class="listing"'),
        ("![](../../code/magic.py)", '<span class="nb">print</span>'),
        ("[turn 2](puzzle:copperfield/4#step-2)", '"../../copperfield/4/steps/index.html#step-2"'),
        ("![Not built, still drawn](puzzle:magic/11)", "121</tspan>"),
    ],
)
def test_other_ordinary_forms(project, text, shows):
    assert shows in project.prose(text)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    ("rows", "cells"),
    [
        ("a|b|c\n^|d|<\n^|e|f", [("a", 3, 1), "b", "c", ("d", 1, 2), "e", "f"]),
        ("a|<|b\n^|^|c", [("a", 2, 2), "b", "c"]),
        ("a|<|b\n^|<|c", [("a", 2, 2), "b", "c"]),
        ("^|a|b\n<|c|d", ["^", "a", "b", "&lt;", "c", "d"]),  # nothing there to join
        ("a|<|b\n^|c|d", [("a", 1, 2), "b", "^", "c", "d"]),  # a cell cannot be L-shaped
    ],
)
def test_luogu_tables_merge_their_cells(post, gap, rows, cells):
    html = post.prose(f"::cute-table{{tuack}}{gap}x|y|z\n-|-|-\n{rows}")
    found = re.findall(r'<td(?: colspan="(\d)")?(?: rowspan="(\d)")?>(.*?)</td>', html)
    spans = [(text, int(down or 1), int(across or 1)) for across, down, text in found]
    assert spans == [(cell, 1, 1) if isinstance(cell, str) else cell for cell in cells]
    assert "cute-table" not in html


@pytest.mark.parametrize("puzzle", ["magic", "copperfield"])
def test_our_own_latex_and_tables_can_be_pasted_in(post, puzzle):
    latex, table = (
        sitegen.draw(puzzle, 3, step=4, format=f).decode() for f in ("latex", "markdown")
    )
    html = post.prose(f"$$\n{latex}$$\n\n{table}")
    assert html.count("<td") == 9 and html.count("<mtd") >= 9


def test_a_footnotes_label_may_hold_spaces(post):
    html = post.prose("See[^my note] and `[^my note]`.\n\n[^my note]: Here.\n\n```\n[^ a]: b\n```")
    assert 'id="fn:my note"' in html and 'class="footnote-ref"' in html and "Here." in html
    assert "<code>[^my note]</code>" in html and "[^ a]: b" in html
    assert post.warnings == []
