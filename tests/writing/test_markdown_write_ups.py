"""What contest write-ups really hold, and other renderers garble."""

import re
from html import unescape
from unicodedata import normalize

import pytest

import sitegen


def brief(html):
    """Formulas as [TeX], and no attribute but an address or a description."""
    html = re.sub(r'<math alttext="(.*?)".*?</math>', r"[\1]", html, flags=re.S)
    html = re.sub(r' (?:class|id|tabindex)="[^"]*"|</?(?:span|thead|tbody)[^>]*>', "", html)
    return re.sub(r"(?<=>)\n+(?=<)", "", html).strip()


def paragraph(text):
    return f"<p>{text}</p>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("一个 **N*N** 的**幻方**", "一个 <strong>N*N</strong> 的<strong>幻方</strong>"),
        ("**n*max**, *N*N*", "<strong>n*max</strong>, <em>N*N</em>"),
        ("int *p, *q; x**2, 2**n and 3**m", "int *p, *q; x**2, 2**n and 3**m"),
        ("很简单~~，其实不然~~。", "很简单<del>，其实不然</del>。"),
        ("**注意：**这里", "<strong>注意：</strong>这里"),
        ("写在\n第一行，\nthen\nwords", "写在第一行，then\nwords"),
        ("思路如下\n[注意]: 要开longlong\n然后输出", "思路如下\n[注意]: 要开longlong\n然后输出"),
        ("[注意]: 答案是n/2", "[注意]: 答案是n/2"),
        ("用 vector<int> 和 <map>", "用 vector&lt;int&gt; 和 &lt;map&gt;"),
        ("<b>粗</b> vector<b> x<a y=3>z", "<b>粗</b> vector&lt;b&gt; x&lt;a y=3&gt;z"),
        ("递推式是 f[i-1](i>=2)", "递推式是 f[i-1](i&gt;=2)"),
        ("共有 $3 $ 行", "共有 [3] 行"),
        ("$\na+b\n$", "[a+b]"),
        ("$a$\n\n$b$", "[a]</p><p>[b]"),
        ("a $<!--x-->$ b", "a [&lt;!--x--&gt;] b"),
        ("![The $N \\times N$ *board*](//a.b/c)", '<img alt="The N×N board" src="//a.b/c">'),
        ("**Note:**a b**$x$**c", "<strong>Note:</strong>a b<strong>[x]</strong>c"),
        ("$a$*$b$*$c$ n*（n+1）*2", "[a]*[b]*[c] n*（n+1）*2"),
        ("\\[1,10^9\\] \\[a\\times b\\]", "[1,10^9] [a\\times b]"),
        ("![a][1]\n[1]: //a.b/c", '<img alt="a" src="//a.b/c">'),
        ("a\n[b]: //a.b/c\nd", "a\n[b]: //a.b/c\nd"),
        ("[a](https://a.b/c d)", '<a href="https://a.b/c%20d">a</a>'),
        ("!!!!!! wow", "!!!!!! wow"),
        ("图：<svg>\n\n<rect/>\n\n</svg>", "图：<svg><rect/></svg>"),
    ],
)
def test_text_comes_out_as_written(post, text, html):
    assert brief(post.prose(text)) == paragraph(html)
    assert post.warnings == []


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("- a\n-\n- b", "<ul><li>a</li><li></li><li>b</li></ul>"),
        (":::warning Do not use int\nbody\n:::", "<div><p>Do not use int</p><p>body</p></div>"),
        (':::tip Avoid "int"\nbody\n:::', '<div><p>Avoid "int"</p><p>body</p></div>'),
        (":::注意 小心\nbody\n:::", "<div><p>注意 小心</p><p>body</p></div>"),
        ("> [!NOTE] Mind\n> body", "<div><p>Mind</p><p>body</p></div>"),
        ("<svg>\n\n    <text>*a*</text>\n\n</svg>", "<svg>\n\n    <text>*a*</text></svg>"),
        ("<div>\nif a<b then\n</div>", "<div>\nif a&lt;b then\n</div>"),
        ('<div data-a="b">\n\n*c*\n\n</div>', '<div data-a="b"><p><em>c</em></p></div>'),
        ("a|b\n-|-\n| $|x|$ | 距离 |", "<td>[|x|]</td><td>距离</td></tr></table>"),
        ("```cpp int a[2]={1,2}, b=1;\n```", "<figcaption>int a[2]={1,2}, b=1;</figcaption>"),
        ("```n=5\n```", "<figcaption>n=5</figcaption>"),
        ("<pre>#include <map>\n$a$</pre>", "<pre>#include &lt;map>\n$a$</pre>"),
        ("<table border><td>a<o:p></o:p></table>", "<table border><td>a<o:p></o:p></table>"),
        ("<center>\n\na", "<center><p>a</p>"),
        ("!!! note inline end\n    body", "<div><p>Note</p><p>body</p></div>"),
        ("```int main()\n```", "<figcaption>int main()</figcaption>"),
    ],
)
def test_blocks_come_out_as_written(post, text, html):
    assert html in brief(post.prose(text))
    assert post.warnings == []


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("See {}.", "https://en.wikipedia.org/wiki/Euler's_theorem"),
        ("'{}'", "https://example.org/a"),
        ("({})", "https://example.org/a_(b)"),
        ("见{}，然后", "https://zh.wikipedia.org/wiki/幻方"),
    ],
)
def test_a_bare_address_is_linked_whole(post, text, address):
    assert re.search(r"<a [^>]*>(.*?)</a>", post.prose(text.format(address)))[1] == address


@pytest.mark.parametrize(
    ("text", "shows", "says"),
    [
        ("a\n\n[b]: https://c.d/", "a", "3: .*nothing uses"),
        ("a|b\n-|-\n1|2|extra", "extra", "3: this row has 3 cells"),
        ("\n$(i+1) % n$", "<mi>n</mi>", r"2: .*\\% .*\\bmod"),
        ("{% asset_img a.png %}", "{% asset_img a.png %}", "1: .*another generator"),
        ("a\n![[a.png]]", "![[a.png]]", "2: .*another generator"),
        ('=== "C++"', '=== "C++"', "1: .*another generator"),
        ("{{< ref a_b_ >}}", "{{&lt; ref a_b_ &gt;}}", "1: .*another generator"),
        ("<center>\n![](a.png)\n</center>", "![](a.png)", "2: .*within raw HTML"),
        ("<center>$x$</center>", "$x$", "1: .*within raw HTML"),
        (r"by \eqref{a}", r"\eqref{a}", "1: .*math without dollars"),
        ("a|b\n-|-\n1|2\n^|3", "<td>^</td>", "4: .*::cute-table"),
        ("a|b\n-|-\n1|<", "<td>&lt;</td>", "3: .*::cute-table"),
        ("https://zh.wikipedia.org/zh-cn/幻方", "幻方", "1: .*stops before 幻"),
        ("a\nhttps://zh.wikipedia.org/wiki/C语言", "语言", "2: .*stops before 语"),
        ("<details><summary>A</summary>\n**b**\n</details>", "**b**", "2: .*blank line"),
        ("<details>\n<summary>A</summary>\n```cpp\nb\n```\n</details>", "```", "3: .*blank line"),
        ("<details><summary>A</summary>\n- b\n</details>", "- b", "2: .*blank line"),
        ("<details><summary>A</summary>\n|b|\n|-|\n</details>", "|b|", "2: .*blank line"),
        ("![](https://a.b/pic.png =200x)", "=200x", "1: .*picture's size"),
        ("![](pic.png =200x100)", "=200x100", "1: .*picture's size"),
        ("![]({{ site.baseurl }}/a.png)", "{{ site.baseurl }}", "1: .*template variable"),
        ("[a]({{site.url}}/a/)", "{{site.url}}", "1: .*template variable"),
        ("[a]({{ '/a/' | relative_url }})", "relative_url", "1: .*template variable"),
        ("[a]({% post_url b %})", "post_url", "1: .*template tag"),
        ("![](bilibili:BV1xx)", "bilibili:BV1xx", "1: .*video on Luogu"),
        ("## A\n## B {#a}", '<h2 id="b-a">', "2: #a already leads elsewhere"),
        ("$5 & 6 $", "$5 &amp; 6 $", "1: .*shown as typed"),
    ],
)
def test_what_cannot_come_out_as_meant_gets_a_warning(post, text, shows, says):
    assert shows in post.prose(text)
    assert re.fullmatch(f"t.md:{says}.*", "\n".join(post.warnings))


@pytest.mark.parametrize(
    "code",
    ["```\n{}\n```", "`{}`", "    {}", "- a\n\n  ~~~\n  {}\n  ~~~", "!!! note\n    `{}`"],
)
@pytest.mark.parametrize(
    ("line", "quoted"),
    [
        ("#include <map> here", "</map>"),
        ("<set> and <b> and <table x>", "</set></b></table>"),
        ("a <svg> tag", "<svg></svg>"),
        ("a\n[b]: //a.b/c", "[b]"),
    ],
)
def test_what_a_line_means_does_not_depend_on_distant_code(post, line, quoted, code):
    alone = post.prose(line).strip()
    assert post.prose(f"{line}\n\n{code.format(quoted)}").strip().startswith(alone)


def test_luogu_marks_lines_of_code(post):
    html = post.prose("```cpp lines=2-3\na;\nb;\nc;\nd;\n```")
    assert re.findall(r'class="hll">.*?>(\w)<', html) == ["b", "c"] and "lines=" not in html


def test_a_wide_table_of_short_rows_stays_small(post):
    html = post.prose("|".join("a" * 750) + "\n" + "-|" * 750 + "\n" + "b|\n" * 750)
    assert html.count("<td>b</td>") == 750 and html.count("<td") < 20 * 750


def test_a_page_lists_its_contents_only_a_few_times(post):
    html = post.prose("[TOC]\n\n## A\n\n" * 50)
    assert html.count('class="toc"') == 5 and "limit is 5 [TOC]" in post.warnings[0]


def test_code_may_quote_another_generator(post):
    post.prose('`{% a %}` {{0,1},{1,0}}\n\n```\n=== "C++"\n![[a.png]]\n```')
    assert post.warnings == []


@pytest.mark.parametrize(
    ("tex", "reads"),
    [
        (r"\pi*r^2", "π∗r2"),
        (r"\begin{split}a&=b\\c&=d\end{split}", "a=bc=d"),
        (r"\sum_{\substack{a\\b}}", "∑ab"),
        (r"\color{#ff0000}x \color{skyblue}y", "xy"),
        (r"\verb!Y_S%!", "Y_S%"),
        (r"\LaTeX", "LaTeX"),
        (r"\left<x\right>", "⟨x⟩"),
        ("x=\\ ", "x="),
        (r"\sum_{a\\b}\left(c\\d\right)\text{e\\f}", "∑ab(cd)ef"),
        (r"\newcommand{\red}{x}\renewcommand{\R}{y}\red\R", "xy"),
        (r"\text{\textcolor{red}{a}}\smash[b]{c}", "ac"),
        (r"\begin{cases}a\\[2ex]b\\[1,n]\end{cases}", "{ab[1,n]\u2063"),
        (r"\texttt{a\color{#FA4129}b\color{red}c}", "abc"),
        (r"\textit{\textmd{a}}\textup{\textbf{\textrm{b}}}", "ab"),
        (r"\text{\LaTeX}\fbox{\textbf{a}b}\textcircled{\scriptsize 1}", "LaTeXab(1)"),
        (r"\begin{pmatrix*}[r]a\end{pmatrix*}\begin{alignedat}{1}b\end{alignedat}", "(a)b"),
        (r"\mathop{f}\limits_{i}", "fi"),
    ],
)
def test_math_that_katex_takes(post, tex, reads):
    shown = normalize("NFKC", unescape(re.sub("<[^>]*>", "", post.prose(f"${tex}$"))))
    assert "".join(shown.split()) == reads


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (r"$\\left\\{1,2\\right\\} \\frac{$", 1, "look doubled"),
        ("\n\n$x_{1}$\n\n\n\n\ntext\nand $x_$", 9, "x_"),
        ("$" + "{" * 9000 + "$", 1, "limit is 1,000"),
        ("$" + "\\sqrt" * 9000 + "$", 1, "limit is 1,000"),
        ("a\n\n<!-- b\n\nc", 3, "never closed"),
        ("<!-- a -- >\nb", 1, "never closed"),
        ('a\n\n<iframe src="//a.b" />\n\nb', 3, "<iframe> is never closed"),
        ("<div>\na <? b\n</div>", 2, "does not show"),
        ('!!! tip big red "A"\n    b', 1, "is not shown"),
        ("$$a=1\\\\max(b,c)$$", 1, "put a space"),
        (r"$a\\times b$", 1, "look doubled"),
        ("a\n$\\eqref{gone}$", 2, r"names no \label"),
        ("a[i](前i个)", 1, r"write \["),
        ("---\ntitle: [NOIP2015] 幻方\n---", 2, "put the title in quotes"),
        ('---\na: b\nauthor: "' + "$a$ " * 2000 + '"\n---', 3, "limit of 5,000"),
        ('---\ntitle: "\\U0011ffff"\n---', 2, "single quotes"),
        ("---\ntitle: " + "[" * 600 + "\n---", 2, "front matter"),
        ("".join("  " * depth + "- a\n" for depth in range(60)), 51, "limit is 50 lists"),
        ("[a](<gone\x1b[2J.md>)", 1, r"gone\x1b[2J.md"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_refusal_names_its_cause(project, text, line, says):
    with pytest.raises(sitegen.SitegenError, match=rf"^\S+t.md:{line}: .*{re.escape(says)}"):
        project.tutorial(text)


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("{% highlight c linenos %}", "{% endhighlight %}"),
        ('{{< highlight c "linenos=table" >}}', "{{< /highlight >}}"),
        ("{% codeblock lang:c %}", "{% endcodeblock %}"),
    ],
)
def test_code_between_another_generators_tags_is_code(post, opening, closing):
    code = "#include <map>\n\n    *a* = 1; // %%b%%"
    assert post.prose(f"So:\n{opening}\n{code}\n{closing}") == post.prose(f"So:\n```c\n{code}\n```")
    assert post.warnings == []
