"""The formulas of one page share their numbers and their macros."""

import re

import pytest

from sitegen import SitegenError
from support.markdown import rendered


def shown(html):
    """The text of each formula."""
    return [re.sub("<[^>]*>", "", one) for one in re.findall("<math.*?</math>", html, re.S)]


def equation(tex):
    return f"$$\\begin{{equation}}{tex}\\end{{equation}}$$\n\n"


def test_equations_are_numbered_through_the_page_and_may_be_named_before_they_come(project):
    text = (
        "By $\\eqref{b}$, see [this](#a).\n\n" + equation(r"x\label{a}") + equation(r"y\label{b}")
    )
    for _ in range(2):  # the next page starts afresh
        html = project.prose(text)
        assert shown(html) == ["(2)", "x(1)", "y(2)"]
    assert 'href="#b"' in html and project.warnings == []


@pytest.mark.parametrize("defines", [r"\newcommand{\f}[1]", r"\renewcommand\f[1]", r"\gdef\f#1"])
def test_a_macro_lasts_to_the_end_of_its_page(post, defines):
    html = post.prose(f"${defines}{{#1#1}}$ $\\f a$ ${defines}{{#1z}}\\f b$\n\n## $\\f c$")
    assert shown(html) == ["", "aa", "bz", "cz"]
    with pytest.raises(SitegenError, match="Unknown command"):
        post.prose(r"$\f a$")


def test_one_bad_formula_leaves_the_others_whole(post):
    with pytest.raises(SitegenError) as caught:
        post.prose("$\\bad$\n\n$\\def\\a{1}$ $\\a$\n\n$$\n\\worse\n$$")
    assert re.findall(r"t.md:(\d+)", str(caught.value)) == ["1", "6"]


@pytest.mark.parametrize("name", ["small", "TeX", "sout", "R", "x"])
@pytest.mark.parametrize("defines", [r"\newcommand{\%s}", r"\providecommand{\%s}", r"\def\%s"])
def test_the_authors_latest_definition_holds_for_any_name(defines, name):
    _, html, _ = rendered(" ".join(f"${defines % name}{{{n}}}\\{name}{{a}}$" for n in (1, 2)))
    assert shown(html) == ["1a", "2a"]


@pytest.mark.parametrize(
    ("tex", "shows"),
    [
        (r"\color{#010300}x", 'style="color:#010300;"><mi>x'),
        (r"\displaystyle\large x", 'style="font-size:1.2rem" display="block">'),
        (r"\text{a\small b{c} d}", '<mtext style="font-size:90%">\xa0d'),
        (r"\textbf{a \textit{b}$x$c}", "<b><i>b</i></b></mtext><mi>x</mi><mtext><b>c</b>"),
    ],
)
def test_colours_sizes_and_fonts_are_kept(tex, shows):
    assert shows in rendered(f"$${tex}$$")[1]


@pytest.mark.parametrize("tex", [r"a\small\choose b", r"{a\large\over b}", r"\Large{a\over b}"])
def test_a_size_does_not_split_a_fraction(tex):
    _, html, _ = rendered(f"${tex}$")
    assert re.search("<mfrac[^>]*><mi>a</mi><mi>b</mi></mfrac>", html)
