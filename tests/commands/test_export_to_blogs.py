"""`sitegen export --for`, in a real Hugo and a real Hexo."""

import random
import re
from html import unescape
from urllib.parse import unquote, urljoin

import pytest

import sitegen
from support.blogs import Blog
from support.projects import BASE_URL, Project

PROGRAM = "int a[2][2] = {{1, 2}, {3, 4}};\n\nint main() { return a[0][0]--; } // ```\n"
POST = r"""# Squares & "tricks"

![](puzzle:magic/3#step-2)

See ![Left, with $n^2$](puzzle:magic/3)
![Right](puzzle:copperfield/4?still#step-2-moves) and [the rules](#the-rules),
[the other post](other.md), [About](/about/) and [a step][step].[^why]

![mine](my%20pic.png#pic_center) <img src="img/b.png" alt="raw"> ![Hugo's way](../img/b.png)

[step]: puzzle:magic/3#step-2
[^why]: Because.

## The Rules

:::warning
Mind the **edge**.
:::

1. A question

   > ??? note "The *answer*, \"$x_1$\""
   >     Hidden, with [a step][step].
   >
   >     ![Program](solve.cpp)

???+ tip
    Shown at first.

$\newcommand{\half}[1]{\frac{#1}{2}}$ Half is \(\half{a_1} * b_1 * \{c\}\), by $\eqref{sum}$:
$$
\begin{equation} S
= \half{n^3 + n}
- 0 \label{sum} \end{equation}
$$

| Size | Cost |
|--|--:|
| $|x|$ | `a|b` |
"""
PHRASES = [
    *("N*N and M*M", "2**3", "vector<int>", "a<b and c>d", "f[i-1](i>=2)", "i--", "1<<n>>2"),
    *(
        "**注意：**这里",
        "这是*“斜体”*字",
        "**Note:**this",
        "~~gone~~",
        "1~5 and 6~9",
        "snake_case_name",
    ),
    *(
        "$5 or $6",
        "a={{1,2},{3,4}}",
        "`{{1,2},3}`",
        "`` ` ``",
        "`{#`",
        r"\*x\*",
        r"a\[i\]",
        "C:\\a",
    ),
    *("&lt;b&gt;", "a & b", "中文\n换行", "two\nlines", "[a *link*](https://example.org/a_(b))"),
    *("**bold with `code`**", "_under_", "https://example.org/x_y_z，后面", "#1", "+", "1."),
]
FRAMES = ["{}", "- {}", "> {}", "### Of {}", '!!! note ""\n    Of {}', "| {} |\n|-|"]


# Each of these has stopped Hugo, or changed on its way.
TITLES = ["2016-04-09", "2.10", "1e3", "no", "null", "12:30", "Puzzle #1", "[NOIP] 幻方", "A: B"]
SETTINGS = [
    *("published: true", "lang: zh", "date: 01/02/2024", "lastmod: 2015-11-07 10:00"),
    *("url: https://example.org/", "tags: [a]\ntags: [b]", 'description: "$n \\cdot n$"'),
    "pubDate: Jul 08 2015\nbuild: false\nparams: [a]\ncascade: a\nsites: a\noutputs: [pdf]",
    "date: 2015-13-45\naliases: [/]\nsitemap:\n  priority: high\nunpublishDate: soon",
]
FORMULAS = {
    "$x = 幻和$": "x=幻和",
    "$n，m$": "n，m",
    r"$\frac幻和 x_\sqrt2 \frac\sqrt3 4$": "幻和x234",
    r"$\sqrt 幻 \text{≤}$": "幻≤",
    r"$a_幻 ① \text{“é” 和} 50%$": "a幻①“é”和50%",
    r"$$\begin{multline} a \\ + b \end{multline}$$": "a+b",
    r"$\begin{align} a &= b \tag{1} \end{align}$": "a=b",
    r"$\begin{array}{c} a & b \end{array}$": "ab",
    r"$x_\max \and \mbox{a} \nsubset {{<}}$": "xmax∧a⊄<",
}
SPOILERS = [
    *(":::spoiler\nSECRET\n:::", "> [!spoiler]\n> SECRET", "[spoiler]SECRET[/spoiler]"),
    "<details>\n<summary><b>Why a[0]?</b></summary>\n\nSECRET\n\n</details>",
    "<details><summary>Why?</summary>SECRET</details>",
]
ODD_POST = r"""- {{< missing >}} `{{< figure` [demo](demo.html) $\nosuch$ $\overparen{a}$

??? note
    `{{< quoted >}}`

Above a rule: [

---
"""


WRONG_SHORTCODES = [
    *('{{< ref "gone.md" >}}', '{{< relref "/posts/marked" >}}', "{{< highlight c >}}"),
    *("{{< /figure >}}", '{{< figure src="a >}}', "{{< figure a src=b >}}", "{{< youtube >}}"),
    *("{{< param gone >}}", "{{% ref 'json.md' %}}", "{{< qr >}}"),
]
RIGHT_SHORTCODES = """---
weight: 7
---
[a]({{< ref "json.md#a" >}}) [b]({{< relref path="/posts/json" >}}) [c]({{% ref "../posts" %}})

{{< param weight >}} {{< figure src="//a.b/c.png" >}} {{< highlight c >}}d{{< /highlight >}}
"""
WRONG_TAGS = [
    *("{% include a %}", "{% lacked %}a{% endlacked %}", "{% blockquote %}"),
    *("{% post_link gone %}", "{{ page.title | upcase }}", "{% endraw %}"),
]
RIGHT_TAGS = "{% own %} {% post_link json %} {% raw %}{% a %}{% endraw %}\n\n```\n{% b %}\n```"


def random_post():
    chance = random.Random(16)
    blocks = []
    for number in range(150):
        frame = chance.choice(FRAMES)
        text = " ".join([f"No.{number}", *chance.sample(PHRASES, 3)])
        blocks.append(frame.format(text if frame == "{}" else text.replace("\n", " ")))
    return "---\ntitle: Prose\n---\n" + "\n\n".join(blocks)


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("author"))
    project.write("content/en/pages/about.md", "# About")
    files = {
        "post.md": POST,
        "prose.md": random_post(),
        "math.md": "# The $n^2$ `cells`\n\nFirst.\n\n<!-- more -->\n\n`{{% a %}}`\n\n    {{<b>}}",
        "other.md": "+++\ntitle = 'Other'\ndate = '2015年11月7日'\n+++\n![](img/b.png)",
        "draft.md": "---\ndate: 2015/11/7 9:30\ndraft: true\n---\nNot yet.",
        "unpublished.md": "---\npublished: false\n---\nNot yet.",
        "solve.cpp": PROGRAM,
        "my pic.png": "mine",
        "img/b.png": "raw",
    }
    for name, text in files.items():
        project.write(f"content/en/tutorials/{name}", text)
    return project


@pytest.fixture(scope="module", params=["Hugo", "Hexo"])
def blog(request, author, tmp_path_factory):
    blog = Blog(request.param, tmp_path_factory.mktemp("blog"))
    for post in sorted(author.folder.glob("content/en/tutorials/*.md")):
        assert blog.export(post) == ""
    blog.generate()
    return blog


@pytest.fixture(scope="module", params=["Hugo", "Hexo"])
def odd_blog(request, tmp_path_factory):
    """Hugo is left to stop at a bad formula, as it does by default."""
    blog = Blog(request.param, tmp_path_factory.mktemp("odd"))
    for hook in blog.folder.rglob("render-passthrough.html"):
        hook.write_text(hook.read_text().replace('"throwOnError" false', ""))
    author = Project(tmp_path_factory.mktemp("odd-author"))
    for n, (title, setting) in enumerate(zip(TITLES, SETTINGS, strict=True)):
        author.write(f"title{n}.md", f"---\ntitle: {title}\n{setting}\n---\nText")
    author.write("toml.md", "+++\ntitle = 2.10\n[extra]\ntitle = 'Inner'\n+++\nText")
    author.write("json.md", '{"title": "2.10"}\n\nText')
    author.write("formulas.md", "\n\n".join(FORMULAS))
    author.write("hidden.md", "\n\n".join([*SPOILERS, "Asked %%COMMENT%% here."]))
    author.write("odd.md", ODD_POST)
    if request.param == "Hugo":
        author.write("wrong.md", "\n\n".join(WRONG_SHORTCODES))
        author.write("right.md", RIGHT_SHORTCODES)
    else:
        (blog.folder / "scripts").mkdir()
        (blog.folder / "scripts/a.js").write_text("hexo.extend.tag.register('own', () => 'Own')")
        author.write("wrong.md", "\n\n".join(WRONG_TAGS))
        author.write("right.md", RIGHT_TAGS)
    author.write("code.md", "{{< highlight c >}}\na*b*c;\n\n  i--;\n{{< /highlight >}}")
    author.write("demo.html", "<p>Demo")
    author.write("answer.png", "private")
    for name in "_drafts/shelved.md", "marked.md":
        author.write(name, "Status: draft\n\n" * (name == "marked.md") + "![](answer.png)")
    author.write("_drafts/answer.png", "private")
    for post in sorted(author.folder.rglob("*.md")):
        blog.export(post)
    blog.generate()
    return blog


def words(html):
    """What a reader sees, but for white space."""
    html = re.sub(r"<annotation.*?</annotation>", "", html, flags=re.DOTALL)
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def within(tag, html):
    return re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", html, re.DOTALL)


def test_every_picture_is_there(blog):
    addresses = re.findall(r'<img src="(.*?)"', blog.page("post"))
    paths = (unquote(urljoin("/posts/post/", url)).partition("#")[0] for url in addresses)
    step, whole, question, *own = ((blog.public / path[1:]).read_bytes() for path in paths)
    assert step == sitegen.draw("magic", 3, step=2, format="png")
    assert whole == sitegen.draw("magic", 3, format="png")
    assert question == sitegen.draw("copperfield", 4, step="2-moves", format="png")
    assert own == [b"mine", b"raw", b"raw"]


def test_captions_are_seen_and_only_a_question_has_no_link(blog):
    page = blog.page("post")
    assert "row 3, column 3" in words(within("em", page)[0])
    left, right = within("td", page)[:2]
    assert words(left).startswith("Left, with n2") and f'href="{BASE_URL}magic/3/"' in left
    assert words(right) == "Right" and "href" not in right


def test_links_lead_to_the_hosted_pages_or_to_an_anchor(blog):
    page = blog.page("post")
    links = re.findall(r'<a [^>]*?href="(.*?)"[^>]*>(.*?)</a>', page)
    assert (f"{BASE_URL}tutorials/other/", "the other post") in links
    assert (f"{BASE_URL}about/", "About") in links
    assert links.count((f"{BASE_URL}magic/3/steps/#step-2", "a step")) == 2
    anchors = {text: url[1:] for url, text in links if url.startswith("#")}
    assert f'id="{anchors["the rules"]}"' in page
    assert "Because." in page.partition(f'id="{anchors["1"]}"')[2]


def test_boxes_show_and_fold(blog):
    page = blog.page("post")
    assert words(within("blockquote", page)[0]) == "Warning Mind the edge."
    assert re.findall(r"<details\s*(open)?", page) == ["", "open"]
    answer, tip = within("details", page)
    assert re.fullmatch("The answer, .x1.", words(within("summary", answer)[0]))
    assert "<em>answer</em>" in answer and "Hidden, with" in answer
    assert "".join(PROGRAM.split()) in "".join(words(answer).split())
    assert words(tip) == "Tip Shown at first."
    assert not re.search(r":::|\?\?\?|\$|&gt;|omitted", page)


def test_formulas_keep_their_macros_and_numbers(blog):
    formulas = ["".join(words(math).split()) for math in within("math", blog.page("post"))]
    half, reference, equation, in_cell = formulas[2:]
    assert (half, reference) == ("a12∗b1∗{c}", "(1)")
    assert equation.startswith("S=n3+n2−0") and re.fullmatch("[|∣]x[|∣]", in_cell)
    assert words(within("td", blog.page("post"))[-1]) == "a|b"


def test_code_may_quote_a_shortcode(blog):
    assert re.fullmatch("First.*{{% a %}}.*{{<b>}}", words(within("main", blog.page("math"))[0]))


def test_titles_show_and_drafts_do_not(blog):
    assert words(within("title", blog.page("post"))[0]) == 'Squares & "tricks"'
    assert within("title", blog.page("math")) == ["The n² cells"]
    assert within("title", blog.page("other")) == ["Other"]
    assert {page.parent.name for page in blog.public.glob("posts/*/index.html")} == {
        "post",
        "other",
        "math",
        "prose",
    }


def test_prose_reads_as_on_our_own_page(blog, author):
    ours = author.render("tutorials/prose/index.html").partition('<div class="prose">')[2]
    ours, theirs = ours.partition("</article>")[0], within("main", blog.page("prose"))[0]

    def read(html):
        marked = re.sub(r"<(/?(?:em|strong|del|code|br))>", r"⟨\1⟩", html).replace("</h3>", " ")
        return [block.strip() for block in words(marked).split("No.")]

    assert read(theirs) == read(ours)


def test_a_title_keeps_its_text(odd_blog):
    names = [*(f"title{n}" for n in range(len(TITLES))), "toml", "json"]
    titles = [words(within("title", odd_blog.page(name))[0]) for name in names]
    assert titles == [*TITLES, "2.10", "2.10"]


def test_a_formula_that_katex_would_refuse_is_shown(odd_blog):
    shown = ["".join(words(math).split()) for math in within("math", odd_blog.page("formulas"))]
    unnumbered = [re.sub(r"\(\d\)|\u2061", "", text) for text in shown]
    assert unnumbered == list(FORMULAS.values())


def test_what_a_blog_would_run_or_take_for_settings_stays_text(odd_blog):
    text = words(odd_blog.page("odd")).replace("\u2060", "")
    for typed in "{{< missing >}}", "{{< figure", r"\nosuch", "{{< quoted >}}", "Above a rule":
        assert typed in text
    assert "](" not in text


@pytest.mark.parametrize("odd_blog", ["Hugo"], indirect=True)
def test_hugo_runs_only_the_shortcodes_that_it_can(odd_blog):
    shown = re.sub("[\u2060“”\"‘’']", "", words(within("main", odd_blog.page("wrong"))[0]))
    assert shown == re.sub("[\"']", "", " ".join(WRONG_SHORTCODES))
    right = within("main", odd_blog.page("right"))[0]
    assert words(right) == "a b c 7 d" and "<figure" in right
    paths = [url.removeprefix("https://blog.example") for url in re.findall('href="(.*?)"', right)]
    assert paths == ["/posts/json/#a", "/posts/json/", "/posts/"]


@pytest.mark.parametrize("odd_blog", ["Hexo"], indirect=True)
def test_hexo_runs_only_the_tags_that_it_can(odd_blog):
    assert words(within("main", odd_blog.page("wrong"))[0]) == " ".join(WRONG_TAGS)
    right = words(within("main", odd_blog.page("right"))[0])
    assert re.fullmatch(r"Own 2\.10 \{% a %\} 1?\{% b %\}", right)


def test_code_between_tags_stays_code(odd_blog):
    assert "a*b*c;i--;" in "".join(words(within("pre", odd_blog.page("code"))[-1]).split())


def test_a_spoiler_is_folded_and_no_summary_quotes_it(odd_blog):
    page = odd_blog.page("hidden")
    assert re.findall(r"<details\s*(open)?", page) == [""] * len(SPOILERS)
    assert "Asked here." in within("header", page)[0] and "COMMENT" not in page
    assert "SECRET" not in re.sub("(?s)<details.*?</details>", "", page)


def test_a_blog_publishes_nothing_of_a_draft(odd_blog):
    published = [str(path.relative_to(odd_blog.public)) for path in odd_blog.public.rglob("*")]
    assert not re.search("answer|shelved|marked", " ".join(published))


def test_the_manuals_recipe_lets_no_formula_stop_hugo(tmp_path):
    blog = Blog("Hugo", tmp_path)
    (tmp_path / "content/posts").mkdir(parents=True)
    (tmp_path / "content/posts/p.md").write_text(r"\(\nosuch\)")
    blog.generate()
    assert "nosuch" in blog.page("p")


@pytest.mark.parametrize(
    ("platform", "setting"), [("Hugo", "extensions.passthrough"), ("Hexo", "postAsset: true")]
)
def test_a_blog_that_lacks_a_setting_is_told_which(platform, setting, author, tmp_path):
    blog = Blog(platform, tmp_path, has_settings=False)
    warnings = blog.export(author.folder / "content/en/tutorials/post.md").splitlines()
    assert len(warnings) == 1 and re.search(rf"post.md:\d+: .*{setting}", warnings[0])
