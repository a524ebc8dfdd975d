"""What an author hid stays hidden: spoilers fold, and private comments go nowhere."""

import re
from html.parser import HTMLParser

import pytest

from sitegen import SitegenError
from sitegen._export.export import Options, export
from sitegen._project.settings import load_settings
from support.markdown import read, rendered


class Sight(HTMLParser):
    """The words that a reader sees at first, and those behind a closed fold."""

    def __init__(self, html):
        super().__init__()
        self.seen, self.folded, self.folds, self.in_summary = "", "", [], False
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.in_summary |= tag == "summary"
        if tag == "details":
            self.folds.append("open" not in dict(attrs))

    def handle_endtag(self, tag):
        self.in_summary &= tag != "summary"
        if tag == "details":
            self.folds.pop()

    def handle_data(self, data):
        if any(self.folds[:-1] if self.in_summary else self.folds):
            self.folded += data
        else:
            self.seen += data


SPOILERS = [
    *(f"{opening}\nSECRET\n:::" for opening in (":::spoiler", "::: Details", ":::SPOILER Why?")),
    *(f"{opening}\nSECRET\n:::" for opening in (":::{dropdown} Why?", "::: {.spoiler}", ":::折叠")),
    *(f"{opening}\n    SECRET" for opening in ("!!! spoiler", '!!! Details "Why?"', "???note")),
    *(f"{opening}\n> SECRET" for opening in ("> [!spoiler]", "> [!SPOILER] Why?", "> [!tip]-")),
    "??? note\n  SECRET",
    "??? note\n    a\n\n\n\n    SECRET",
    ":::details\n:::tip\na\n:::\nSECRET\n:::",
    ">! a\n>!\n>! SECRET",
    ">!SECRET!<",
    "{% spoiler Why? %}\n\nSECRET\n\n{% endspoiler %}",
    "{% fold %}SECRET{% endfold %}",
    "{% hideToggle a %}\n{% hideToggle b %}\nc\n{% endhideToggle %}\nSECRET\n{% endhideToggle %}",
    '{{< details summary="Why?" >}}\nSECRET\n{{< /details >}}',
    '{{% expand "Why?" %}}\nSECRET\n{{% /expand %}}',
    "{% hideBlock Why? %}\nSECRET\n{% endhideBlock %}",
    "[spoiler=Why?]a\n\nSECRET[/spoiler]",
    '<spoiler summary="Why?">\n**SECRET**\n</spoiler>',
    '[details="Why?"]\nSECRET\n[/details]',
    "[hide]SECRET[/hide]",
    '<Accordion title="Why?">\n\nSECRET\n\n</Accordion>',
    '{{< admonition tip "Why?" false >}}\nSECRET\n{{< /admonition >}}',
    '{{< admonition type=tip title="Why?" open=false >}}\nSECRET\n{{< /admonition >}}',
    "> [!tip|wide]- Why?\n> SECRET",
    ":::info[Why?]{.wide}\nSECRET\n:::",
    "||SECRET||",
    "```spoiler\nSECRET\n```",
    '::: {.callout-tip collapse="true"}\nSECRET\n:::',
    ":::tip{collapsible}\nSECRET\n:::",
    "/// details | Why?\nSECRET\n///",
    "<details>\n<summary>Why?</summary>\n\n# SECRET\n\nSECRET\n\n</details>",
]
AROUND = {
    "alone": lambda text: text,
    "in a list": lambda text: "- item\n\n" + re.sub("(?m)^", "  ", text),
    "in a quote": lambda text: "> quote\n>\n" + re.sub("(?m)^", "> ", text),
}


@pytest.mark.parametrize("spoiler", SPOILERS)
def test_a_spoiler_is_folded_and_does_not_stand_for_the_page(spoiler):
    for place in AROUND.values():
        text = f"{place(spoiler)}\n\nAfter"
        _, body, findings = rendered(text)
        sight, document = Sight(body), read(text)
        assert "SECRET" in sight.folded and "After" in sight.seen, text
        assert re.fullmatch(r"[\w\s?]*", sight.seen + sight.folded), "no mark is left over"
        assert ("Why?" in sight.seen) == ("Why?" in spoiler)
        assert "SECRET" not in f"{sight.seen} {document.title} {document.description}"
        assert document.contents == [] and findings.mistakes + findings.warnings == []


@pytest.mark.parametrize(("collapse", "is_folded"), [("closed", True), ("open", False)])
def test_obsidians_fenced_box_folds_as_it_says(collapse, is_folded):
    sight = Sight(rendered(f"```ad-tip\ntitle: Why?\ncollapse: {collapse}\nSECRET\n```")[1])
    assert ("SECRET" in sight.folded, "SECRET" in sight.seen) == (is_folded, not is_folded)


def test_a_footnote_that_was_written_in_a_fold_stays_folded():
    sight = Sight(rendered("a[^1]\n\n:::spoiler\nb[^2]\n\n[^2]: SECRET\n:::\n\n[^1]: Plain")[1])
    assert "SECRET" in sight.folded and "SECRET" not in sight.seen and "Plain" in sight.seen


@pytest.mark.parametrize(
    "text",
    [
        'It is <span class="spoiler">SECRET</span>.',
        "<div hidden>\n\n<div>\n\na\n\n</div>\n\nSECRET\n\n</div>\n\nIt is .",
        "a <details><summary>b</summary>SECRET</details>",
    ],
)
def test_what_raw_html_hides_is_no_description(text):
    assert read(text).description in ("It is .", "a")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('??? note "A"\n\nSECRET\n\n## SECRET', "indent its text"),
        ("!!! spoiler\nSECRET", "indent its text"),
        ("> [!note]- A\n\nSECRET", "put > before"),
        ("It is >!SECRET!<, then.", "lines of its own"),
        ("答案是||SECRET||。", "lines of its own"),
        ("{% hide SECRET %}", "lines of its own"),
        ("$a % SECRET too$", "starts a comment"),
        ("It is [spoiler]SECRET[/spoiler].", "lines of its own"),
        ("a [spoiler]SECRET\n\n# SECRET\n\n    SECRET\n\n<p>SECRET\n\n[/spoiler]", "of its own"),
        ("[spoiler]SECRET\n\nSECRET[/spoiler] b", "lines of its own"),
        ("- a {% fold %}SECRET\n- SECRET\n\n{% endfold %}", "lines of its own"),
        ("<p>a [spoiler]SECRET[/spoiler]</p>", "lines of its own"),
        ("a %% SECRET, or SECRET %% b", "are these %% a comment"),
        ("{% spoiler SECRET %}", "lines of its own"),
        ("{{< details >}}\n\nSECRET", "its closing tag"),
        ("%% SECRET\n\nSECRET", "%% is never closed"),
        ("a %%SECRET", "%% is never closed"),
        ("{% comment %}\nSECRET", "never closed"),
        ("a <!-- SECRET\n\nSECRET", "<!-- is never closed"),
        ("<!-- SECRET\n\nSECRET\n\n<!-- more -->", "<!-- is never closed"),
        ("$$a % SECRET\n+ b$$", "starts a comment"),
        ("[Note]: SECRET", "nothing uses"),
    ],
)
def test_what_cannot_be_hidden_as_typed_is_a_mistake_and_is_still_not_shown(text, says):
    """The page is the one that --keep-going publishes."""
    text = f"# T\n\n{text}"
    _, body, findings = rendered(text)
    document = read(text)
    assert re.fullmatch(f"t.md:3: .*{says}.*", "\n".join(findings.mistakes))
    assert "SECRET" not in f"{Sight(body).seen} {document.description} {document.contents}"
    assert "SECRET" not in body or "<details" in body


COMMENTS = [
    "%%SECRET%%",
    "%% 5% of ![](gone.png) `SECRET` %%",
    "%%\n\n# SECRET\n\n```\nSECRET\n%%",
    "{% comment %}SECRET{% endcomment %}",
    "{%- comment -%}\n\n- SECRET\n\n{%- endcomment -%}",
    "{% comment %}SECRET{% comment %}SECRET{% endcomment %}SECRET{% endcomment %}",
    "{# SECRET #}",
    "{{/* SECRET */}}",
    "{/* SECRET */}",
    "{::comment}SECRET{:/comment}",
    "{>>SECRET<<}",
]
PLACES = [
    *("{} a", "a {}\nb", "# a {}", "- a {}\n- b", "a\n{}\nb", "a|b\n-|-\n1|2\n{}\n3|4"),
    *("> a\n> {}\n> b", "<div>a {}</div>", "[a {}](//b.c)", ":::info[a]\n{}\nb\n:::"),
]


@pytest.mark.parametrize("comment", COMMENTS)
def test_a_page_is_as_if_its_comments_were_not_there(comment):
    for place in PLACES:
        without = re.sub(r"(?m)^(> )?\{\}\n|^\{\} |\{\}", "", place)
        *html, findings = rendered(f"{place.format(comment)}\n\nEnd {comment}")
        assert html == list(rendered(f"{without}\n\nEnd")[:2]), place
        assert findings.mistakes + findings.warnings == []


@pytest.mark.parametrize(
    "text",
    [
        "a\n[//]: # (SECRET (really))\nb",
        "a\n\n[comment]: <> (more\nSECRET)\n\nb",
        "a <!-- SECRET\n\nSECRET --> b",
        "a\n<!-- SECRET -->\nb",
        "a <!-- SECRET | SECRET -->|b\n-|-",
        "<pre>a <!-- SECRET --> b</pre>",
        "a <svg>\n\n    <!-- SECRET -->\n</svg> b",
        "a\n\n[^_^]:\n    SECRET\n\nb",
        "a{/* SECRET */} %%...SECRET%% b",
        "a %% b %%SECRET%%",
        "a %%SECRET too %%b",
        "a %%SECRET%%%%SECRET%% b",
        "- %% SECRET, printf %% a b",
        "$$\n% SECRET\na \\\\ % SECRET\nb\n$$",
    ],
)
def test_other_comments_are_left_out_too(text):
    _, body, findings = rendered(text)
    assert re.findall(r"\w", Sight(body).seen) == ["a", "b"] and "SECRET" not in body
    assert findings.mistakes == []


@pytest.mark.parametrize(
    "text",
    [
        "`%%a%%` and `{# b #}`",
        "```\n%% a\n{% comment %}\n<!--\n```",
        "- a\n\n      %%b%%",
        "<pre>%%a%%</pre>",
        r"\%%a\%%",
        "a %% b\n\nc %% d",
        'printf("100%%")',
        'printf("%d%%", a) and printf("%.2f%%\\n", b)',
        "In printf, write %% to print the sign; %% is one character.",
        "%% prints a percent sign.\n\nIn printf, write %%d for %d.",
        "用%%输出百分号，两个%%就是一个。",
        "In R, a %% b and c %% d. Take 50%% of x and 20%% of y.",
        "Use %%time or %%timeit.",
        'Use %% as in `printf("%%")`.',
        "%%% 大佬 %%% orz",
        "%%%tql\n\n%%%",
        "%%timeit measures a cell.",
        "for %%f in (*.in) do echo %%f",
        "Both row %% size and (col + 1) %% size wrap.",
        "{% highlight c %}\na %%b%% c\n{% endhighlight %}",
    ],
)
def test_code_and_signs_are_no_comment(text):
    _, body, findings = rendered(text)
    assert body.count("%%") == text.count("%%") and findings.mistakes == []


@pytest.mark.parametrize(
    "text",
    [
        *("int a[] = {/* zeros */};", "else {/* nothing */}", "the set {# of cells}"),
        *("if (a || b || c)", "x==0||found||y", "越界||已填||其他", "||x - y||", "||Ax|| is small"),
        *("[Hidden tests]", "'a'||'bcd'||'e'", "/// details of the code"),
    ],
)
def test_what_only_resembles_a_comment_or_a_spoiler_is_text(text):
    _, body, findings = rendered(text)
    assert Sight(body).seen.strip() == text and findings.mistakes == []


def test_an_html_comment_still_parts_two_lists_and_keeps_the_lines_below():
    _, body, findings = rendered("- a\n\n<!-- SECRET\n\nSECRET -->\n- $\\one$")
    assert body.count("<ul>") == 2 and "<!--" not in body
    assert findings.mistakes[0].startswith("t.md:6:")


def test_a_mistake_below_comments_keeps_its_line():
    _, _, findings = rendered("%%\na\n%%\n$\\one$ %%b\nc%%\n{# d #}\n\n$\\two$")
    assert [mistake.split(":")[1] for mistake in findings.mistakes] == ["4", "8"]


@pytest.mark.parametrize("platform", [None, "luogu", "hugo", "hexo"])
def test_no_comment_is_exported(project, platform):
    body = "\n\n".join(f"kept {comment}" for comment in COMMENTS)
    body += "\n\n<!-- SECRET -->\n\n<!--more-->\n\n<pre>a<!-- SECRET --></pre>"
    body += "\n\n{% raw %}\n<!-- SECRET -->\n{% endraw %}"
    text = f"<!-- SECRET -->\n---\ntitle: 100%%\n---\n{body}\n\n`%%code%%`\n".replace("\n", "\r\n")
    settings = load_settings(project.folder / "sitegen.toml")
    post = project.write("p.md", text)
    export(post, project.output, settings, Options(platform=platform), project.warnings.append)
    written = (project.output / "p.md").read_text("utf-8")
    assert "SECRET" not in written and written.count("kept") == len(COMMENTS)
    assert "`%%code%%`" in written and ("<!--more-->" in written) == (platform != "luogu")


@pytest.mark.parametrize(
    "text",
    ["??? note\nSECRET", "a >!SECRET!<", "%% SECRET", "$\\eqref{gone}$", "a <iframe src='//b'>"],
)
def test_an_export_is_refused_as_a_build_is(project, text):
    settings = load_settings(project.folder / "sitegen.toml")
    post = project.write("p.md", f"%%\na\n%%\n{text}")
    with pytest.raises(SitegenError, match=r"p\.md:4: "):
        export(post, project.output, settings, Options(platform="hexo"), print)
