"""A tutorial asks a question: folded boxes, still figures, and a turn before its removal."""

import re

import pytest

import sitegen
from sitegen._markdown.address import parse_address
from sitegen._wording.catalogue import bundled_words
from support.programs import run

PLAN = "3.1.3.7.9_5.2.5"  # its second turn removes picture 5, where the finger may be


def box_in(html):
    """Whether the first box is folded, whether it starts open, and its title."""
    box = re.search(
        r'<(details|div) class="admonition[^>]*?( open="open")?>\s*<\w+[^>]*>(.*?)</', html
    )
    return box[1] == "details", bool(box[2]), box[3]


@pytest.mark.parametrize(
    ("text", "is_folded", "is_open", "title"),
    [
        ('??? note "答案"\n    body', True, False, "答案"),
        ('???+ note "答案"\n    body', True, True, "答案"),
        ("??? tip\n    body", True, False, "Tip"),
        ('??? tip ""\n    body', True, False, "Tip"),
        ('??? "Why not?"\n    body', True, False, "Why not?"),
        ("??? answer\n    body", True, False, "Answer"),
        ("> [!note]- Answer\n> body", True, False, "Answer"),
        ("> [!NOTE]+\n> body", True, True, "Note"),
        ("> [!faq]- Why?\n>\n> body", True, False, "Why?"),
        ("::: details\nbody\n:::", True, False, "Details"),
        ("::: details Show me\nbody\n:::", True, False, "Show me"),
        ("::: details Show me{open}\nbody\n:::", True, True, "Show me"),
        (":::info[答案]\nbody\n:::", True, False, "答案"),
        ("::::success[a[i]]{open}\nbody\n::::", True, True, "a[i]"),
        (":::warning{open}\nbody\n:::", True, True, "Warning"),
        (":::info 答案\nbody\n:::", False, False, "答案"),
        (":::epigraph[Euler]\nbody\n:::", False, False, "Euler"),
        ('!!! note "答案"\n    body', False, False, "答案"),
        ("> [!TIP]\n> body", False, False, "Tip"),
    ],
)
def test_a_box_folds_as_its_form_says(post, text, is_folded, is_open, title):
    html = post.prose(f"{text}\n\nafter")
    assert box_in(html) == (is_folded, is_open, title)
    assert re.search(r"<p>body</p>\s*</(details|div)>\s*<p>after", html)
    assert post.warnings == []


@pytest.mark.parametrize("text", ["> [!TIP]\n> 内容", "!!! tip\n    内容", "??? tip\n    内容"])
def test_a_box_is_named_in_the_language_of_its_page(project, text):
    assert box_in(project.tutorial(text, "zh"))[2] == "提示"


@pytest.mark.parametrize("outer", [":::", "::::"])
def test_boxes_nest(post, outer):
    html = post.prose(f"{outer}info[A]\n:::info[B]\nb\n:::\na\n{outer}")
    assert re.search(r"</details>\s*<p>a</p>\s*</details>", html) and post.warnings == []


def test_a_folded_answer_does_not_describe_the_page(project):
    project.tutorial("# Quiz\n\n:::info[Answer]\nIt is 65.\n:::\n\nTry it.")
    index = project.render("tutorials/index.html")
    assert "Try it." in index and "It is 65" not in index


def cells(table):
    return table.decode().split("\n\n")[0].split()


def test_a_turns_moves_show_the_fingers_and_no_removal():
    """With the corners gone, five moves from an edge can end only in the centre."""
    plan = "3 1 3 7 9\n5 2 4 6 8\n"
    table = sitegen.draw("copperfield", 3, answer=plan, step="2-moves", format="text")
    assert cells(table) == [".", "2", ".", "4", "(5)", "6", ".", "8", "."]
    assert b"K = 5" in table and b"Which pictures may go?" in table and b"Remove" not in table


@pytest.mark.parametrize("kind", ["svg", "png", "gif"])
def test_the_command_draws_a_turns_moves(tmp_path, kind):
    run("figure", "copperfield", "4", "--step", "2-moves", "-o", f"a.{kind}", cwd=tmp_path)
    drawn = {s: sitegen.draw("copperfield", 4, step=s, format=kind) for s in (1, "2-moves", 2)}
    assert (tmp_path / f"a.{kind}").read_bytes() == drawn["2-moves"]
    assert len(set(drawn.values())) == 3


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("copperfield/4#step-2-moves", "copperfield/4/steps/index.html#step-2-moves"),
        ("magic/5?code=cpp#step-7", "magic/5/steps/index.html?code=cpp#step-7"),
        ("magic/5?code=python", "magic/5/steps/index.html?code=python"),
        (f"copperfield/3?answer={PLAN}#step-2-moves", f"#n=3&amp;answer={PLAN}&amp;step=2-moves"),
    ],
)
def test_links_and_figures_lead_to_the_very_place(project, address, url):
    html = project.prose(f"[link](puzzle:{address})\n\n![](puzzle:{address})")
    assert html.count(f'{url}"') == 2


@pytest.mark.parametrize(
    ("address", "says"),
    [
        ("magic/5#step-2-moves", "no finger moves in step 2"),
        ("copperfield/4#step-0-moves", "no finger moves in step 0"),
        ("copperfield/4#step-9-moves", "has steps 1 to 5"),
        ("copperfield/4#step-2-move", "looks like 2-moves"),
        ("magic/5?code=java", "python"),
        ("magic/5?stil", "still"),
        ("magic/design", "magic page"),
        ("magic/write", "not built|run"),
    ],
)
def test_a_wrong_form_names_its_cause(project, address, says):
    with pytest.raises(sitegen.SitegenError, match=says):
        project.prose(f"[link](puzzle:{address})")


@pytest.mark.parametrize(
    ("address", "caption"),
    [
        ("magic/5?still#step-7", "The 5×5 magic square. Step 7."),
        ("magic/3/mirrored?still", "A square of size 3×3"),
        ("magic/3?answer=2.1.6_3.5.7_4.9.2&still", "A square of size 3×3"),
        (
            f"copperfield/3?still&answer={PLAN}#step-2",
            "A plan for Copperfield’s trick, 3×3. Turn 2.",
        ),
    ],
)
def test_a_still_figure_says_only_what_it_is(project, address, caption):
    html = project.prose(f"![](puzzle:{address})")
    assert re.findall(r'(?:aria-label="|<figcaption[^>]*>)([^"<]*)', html) == [caption, caption]
    assert "<a " not in html and "data-" not in html


@pytest.mark.parametrize(
    ("address", "marks"),
    [
        ("magic/5?{}", ["sums"]),
        ("magic/3?answer=2.1.6_3.5.7_4.9.2&{}", ["sums", "faulty"]),
        (f"copperfield/3?answer={PLAN}&{{}}#step-2", ["faulty", "fingers"]),
    ],
)
def test_a_still_picture_bears_no_mark_of_the_checker(address, marks):
    usual, still = (
        parse_address(f"puzzle:{address.format(flag)}", bundled_words("en")).view.scene()
        for flag in ("", "still")
    )
    assert all(getattr(usual, mark) for mark in marks)
    assert not any(getattr(still, mark) for mark in marks)
    assert (still.numbers, still.crossed) == (usual.numbers, usual.crossed)


def test_a_still_plan_does_not_end_at_its_fault():
    """The finger may be on 2 after the first turn's three moves. There is no picture 12."""
    address = "puzzle:copperfield/3?still&answer=3.1.2_5.3.7.9_7.4.6.8.12"
    tiles = parse_address(address, bundled_words("en")).view.scene().tiles
    turns = {tile.turn: list(tile.cells) for tile in tiles}
    assert turns == {1: [1, 2], 2: [3, 7, 9], 3: [4, 6, 8], None: [5]}
