"""A draft stays out of the site, with all that is its own."""

import re
from datetime import datetime, timedelta

import pytest

import sitegen
from sitegen._build.build import build_site
from sitegen._markdown import draft_marks
from sitegen._project.settings import load_settings
from support.projects import BASE_URL, RECORD, contents_of

TUTORIALS = "content/en/tutorials"
DRAFT = "---\ndraft: true\n---\n"
TINY = 'languages = ["en"]\n[magic]\nmax_n = 1\n[copperfield]\nmax_n = 2\nmethods = ["rings"]'
TOMORROW = (datetime.now() + timedelta(hours=20)).isoformat(timespec="minutes")
TODAY_FAR_EAST = (datetime.now() + timedelta(hours=14)).date()


def in_yaml(*settings):
    return [f"---\n{setting}\n---" for setting in settings]


MARKED = [
    *in_yaml("draft: true", "Draft: Yes", "draft:true", "draft: ture", "isDraft: true"),
    *in_yaml("published: false", "published: flase", "published: [no]", "publish: false"),
    *in_yaml("status: draft", "Status: Hidden", "status: skip", "visibility: private"),
    *in_yaml("private: true", "hidden: true", "hide: true", "unlisted: true", "dg-publish: false"),
    *in_yaml("password: sesame", "password: 0", "permalink: false", "headless: true"),
    *in_yaml("tags: [noip, draft]", "tags:\n  - draft", "build:\n  render: never"),
    *in_yaml("publishDate: 2999-01-01", f"publishDate: {TOMORROW}", "pubDate: 'Jul 08 2999'"),
    *in_yaml("published: 2999-01-01T00:00:00+08:00", "date: 2999-01-01 10:00:00 +0800"),
    *in_yaml("publish_date: 2999年1月1日", "expiryDate: 2015-11-07", "extra:\n  publish: false"),
    *in_yaml("published: false # wip\ntitle: [NOIP] x", "title: [NOIP] x\ndraft: 'true'"),
    *in_yaml("# not yet\n\ndraft: true", "<!-- not yet -->\ndraft: true"),
    *in_yaml("status:\n  - draft", "tags: ['#draft']", "layout: draft", "草稿: true", "wip: true"),
    *in_yaml("post_status: trash", "isPublic: false", "encrypt: true"),
    *in_yaml("status: unlisted", "visible: false", "type: draft", "categories: [Drafts]"),
    *in_yaml("publishDate: 01/02/2999", "publish_at: 2999-01-01", "encrypt:\n  password: sesame"),
    *in_yaml("date created: 2015-11-07\npublish: false", "Date Created: 2015\nprivate: true"),
    *in_yaml("title: T\n  draft: true", "build:\n  render: link", "publishDate: 9999-12-31"),
    "Title: T\nPassword: sesame",
    "+++\ndraft = true\n+++",
    "+++\npublishDate = 2999-01-01T00:00:00Z\n+++",
    "+++\n[extra]\nhidden = true\n+++",
    "<!-- not\nyet -->\n\n---\ndraft: true\n---",
    "---\ndraft: true",
    '{"title": "T", "draft": true}',
    '{\n\t"draft": true\n}',
    '{\n  "title": "T",\n  "draft": true,\n}',
    '---json\n{"draft": true}\n---',
    "---js\n{\n  title: 'T',\n  draft: true\n}\n---",
    '"title": "T",\n"published": false\n;;;',
    "title: T\ntags:\n- noip\npublished: false\n---",
    "Title: T\nDate: 2015-11-07\nStatus: draft",
    "Title: T\nDate: 2999-11-07",
    "---\ntitle: T\n---\ndraft: true",
    "---\ntitle: T\n---\n\n\nprivate: true",
    "# T\n\n---\ndraft: true\n---",
    "T\n===\n\ndraft:: true",
    "<!--\n.. title: T\n.. status: draft\n-->",
    "<!-- draft: true -->",
]
UNMARKED = [
    *in_yaml("published: 2015-11-07", "published: true", "publishDate: 2015-11-07"),
    *in_yaml("status: published", "status: new", "private: false", "password:", "password: ''"),
    *in_yaml("hide:\n  - toc", "cover:\n  hidden: true", "tags: [first draft, draughts]"),
    *in_yaml(f"date: {TOMORROW}", "expiryDate: 2999-01-01", "permalink: /a/", "title: draft"),
    *in_yaml("draft: false\nhidden: true\npassword: x\npublishDate: 2999-01-01\npublished: no"),
    *in_yaml(f"published: {TODAY_FAR_EAST}", f"pubDate: {TODAY_FAR_EAST}", "share: false"),
    *in_yaml("published: Luogu P2615", "publishDate: 01/02/2015"),
    "---\ndraft: false\n---\ndraft: true",
    "Title: T\nStatus: draft\nDraft: false",
    '{"draft": false, "private": true}',
    *in_yaml("publish: Luogu", "expiryDate: 0001-01-01T00:00:00Z", "layout: post", "state: Ohio"),
    "# Download\n\nPassword: sesame",
    "# Submission\n\nStatus: Pending",
    "# Meeting\n\nDate: 2999-01-01\nStatus: Accepted",
    "Draft: try N = 3 first\nPublished: in a book",
    "`draft: true` hides it",
    "```\ndraft: true\n```",
    "Example:\n\n    private: true",
]


def tutorials_in(project):
    paths = (path for path in project.entries() if path.startswith("tutorials/"))
    return {path.removeprefix("tutorials/").removesuffix("/index.html") for path in paths} - {
        "index.html",
        "linking",
    }


def write(project, files):
    for name, text in files.items():
        project.write(f"{TUTORIALS}/{name}", text)


def test_every_generators_mark_leaves_a_page_out_with_a_word(project):
    write(project, {f"{n}.md": f"{top}\n\n$\\unfinished$" for n, top in enumerate(MARKED)})
    assert [MARKED[int(name)] for name in tutorials_in(project)] == []
    told = re.findall(r"(\d+)\.md is a draft, so it is left out", "\n".join(project.warnings))
    assert len(set(told)) == len(project.warnings) == len(MARKED)
    assert "(status: draft; to publish it, write draft: false" in "".join(project.warnings)
    assert "sesame" not in "".join(project.warnings)


def test_what_only_resembles_a_mark_is_published_in_silence(project):
    write(project, {f"{n}.md": f"{top}\n\nText" for n, top in enumerate(UNMARKED)})
    entries = project.entries()
    for n, top in enumerate(UNMARKED):
        assert f"tutorials/{n}/index.html" in entries, top
        entries[f"tutorials/{n}/index.html"].render()
    assert project.warnings == []


def test_a_mark_below_the_prose_is_not_passed_over_in_silence(project):
    project.tutorial("Some text.\n\ndraft: true")
    assert "t.md:3: this page is published" in project.warnings[0]


def test_json_front_matter_is_read_and_other_json_is_text(project):
    page = project.tutorial('{\n  "title": "2.10",\n  "draft": false\n}\n\nText')
    assert "<h1>2.10</h1>" in page and "draft" not in page.partition("<article")[2]
    assert "size" in project.prose('{"size": 3}')


def test_a_name_or_a_section_makes_a_draft_too(project):
    private = ["_drafts/a.md", "Drafts/x/b.md", "_c.md", "d.draft.md", "e.md.draft", "term/1/f.md"]
    private += ["draft/i.md", "_private/j.md", "2999-01-01-k.md"]
    write(project, dict.fromkeys([*private, "_posts/g.md", "open/_index.md", "open/h.md"], "Text"))
    write(project, {"term/_index.md": DRAFT, "_drafts/out.md": "---\ndraft: false\n---"})
    assert tutorials_in(project) == {"_posts/g", "open/_index", "open/h", "_drafts/out"}
    assert len(project.warnings) == len(private) + 1


def test_nothing_lists_or_links_to_a_draft(project):
    project.configure(f'base_url = "{BASE_URL}"')
    project.write(f"{TUTORIALS}/secret.md", f"{DRAFT}# Secret")
    project.write("content/en/pages/secret.md", "Status: draft\n\n# Secret")
    entries = project.entries()
    for path in "sitemap.xml", "tutorials/index.html", "index.html":
        assert b"secret" not in entries[path].render().lower()
    with pytest.raises(sitegen.SitegenError, match=r"secret\.md is a draft"):
        project.tutorial("[soon](secret.md)")


def test_the_source_of_another_generators_draft_is_not_copied(project):
    drafts = {
        "a.mdx": f"{DRAFT}import p from './a.png'",
        "b.html": "---\npublished: false\n---\n<p>Soon",
        "c.rst": "Title\n#####\n\n:status: draft",
        "d.md.txt": DRAFT,
        "e.mdx": DRAFT.encode() + b"\0\x81",
    }
    write(project, {**drafts, "a.png": "", "open.mdx": "Text", "open.html": "<p>Text"})
    assert tutorials_in(project) == {"open.mdx", "open.html"}


def test_the_files_that_only_drafts_use_stay_out(project):
    draft = r"""---
draft: true
cover: img/cover.jpg
---
![](answer.png) ![Code](answer.cpp) <img src="img/my%20pic.png"> [Demo](demo.html) ![](a\_b.png)
![[Pasted image 1.png]] {% asset_img hexo.png %} ![](SHOUT.PNG) ![](/tutorials/答案.png)
![](shared.png) ![](raw.png) ![](styled.png) ![](far.png) ![](home.png) ![](theme.png)
![](/images/root.png) ![](../../code/magic.py) See robots.txt and CNAME.
"""
    published = f"""![](../shared.png) ![](answer.png) <video poster="../raw.png"></video>

<div style="background: url(../../styled.png)">answer.cpp</div>

`![](../answer.cpp)` in ../hexo.png %% ![](../答案.png) %% <!-- <img src="../demo.html"> -->
[far]({BASE_URL}tutorials/far.png) [other](https://example.com/tutorials/shout.png)
"""
    private = ["answer.png", "answer.cpp", "img/my pic.png", "img/cover.jpg", "a_b.png", "答案.png"]
    private += ["in/Pasted image 1.png", "in/hexo.png", "shout.png", "in-demo.png", "next/data.txt"]
    private += ["next.assets/x.png", "bundle/notes.pdf", "_drafts/sketch.png"]
    public = ["shared.png", "raw.png", "styled.png", "far.png", "home.png", "theme.png"]
    public += ["week/answer.png", "unused.png", "old-answer.png", "other/answer.cpp"]
    write(project, dict.fromkeys(private + public, "bytes"))
    write(project, {"next.md": draft, "bundle/index.md": DRAFT, "week/1.md": published})
    write(project, {"demo.html": '<img src="in-demo.png">'})
    for name in "images/root.png", "robots.txt", "CNAME", "code/magic.py":
        project.write(f"content/{name}", "bytes")
    project.write("content/en/home.md", "![](tutorials/home.png)")
    project.write("templates/static/theme.css", "b { background: url(../tutorials/theme.png) }")
    project.configure(f'base_url = "{BASE_URL}"')
    assert tutorials_in(project) == {*public, "week/1"}
    assert f"{TUTORIALS}/answer.png belongs only to a draft, so it is left out" in project.warnings
    entries = project.entries()
    assert "images/root.png" not in entries
    assert {"robots.txt", "CNAME", "code/magic.py"} <= entries.keys()
    assert b'src="../../shared.png"' in entries["tutorials/week/1/index.html"].render()


def test_a_static_file_that_only_drafts_use_stays_out(project):
    names = ["answer.png", "shown.png", "by-name.png", "by-path.png", "styled.png", "logo.png"]
    for name in *names, "unused.png":
        project.write(f"templates/static/{name}", "bytes")
    pictures = "".join(f"![](/static/{name})" for name in names)
    write(project, {"next.md": DRAFT + pictures, "now.md": "![](/static/shown.png)"})
    project.write("templates/static/theme.css", "b { background: url(styled.png) }")
    footer = "{{ versioned('by-name.png') }} {{ root }}static/by-path.png"
    base = '{% extends "bundled/base.html" %}{% block footer %}' + footer + "{% endblock %}"
    project.write("templates/base.html", base)
    published = {path for path in project.entries() if re.fullmatch(r"static/.*\.png", path)}
    assert published == {f"static/{name}" for name in [*names[1:], "unused.png"]}


def test_a_draft_that_could_have_no_page_still_keeps_its_pictures(project):
    project.write("sitegen.toml", TINY)
    project.write("content/zh/tutorials/a.md", f"{DRAFT}![](../../images/a.png)")
    project.write("content/_drafts/b.md", "![](/images/b.png)")
    for name in "abc":
        project.write(f"content/images/{name}.png", name)
    assert [path for path in project.entries() if path.startswith("images/")] == ["images/c.png"]


def test_our_lesson_stands_in_for_a_draft_of_one(project):
    project.configure('languages = ["en", "ru"]\nkeep_going = true')
    project.write("content/ru/messages.toml", "")
    paths = "magic/lesson/index.html", "ru/magic/lesson/index.html"
    ours = list(map(project.render, paths))
    for language in "en", "ru":
        project.write(f"content/{language}/magic/lesson.md", f"{DRAFT}Secret")
    assert list(map(project.render, paths)) == ours


def build(project, output=None, force=False):
    settings = load_settings(project.folder / "sitegen.toml", output=output)
    build_site(settings, force=force, jobs=1, warn=project.warnings.append)
    return contents_of(settings.output)


@pytest.fixture
def published(project):
    project.write("sitegen.toml", TINY)
    for puzzle in "magic", "copperfield":  # ours take half of so small a build
        project.write(f"content/en/{puzzle}/lesson.md", "# Lesson")
    write(project, {"next.md": "![](answer.png)", "answer.png": "secret"})
    assert "tutorials/answer.png" in build(project)
    return project


def test_a_page_that_becomes_a_draft_leaves_the_output(published):
    write(published, {"next.md": f"{DRAFT}![](answer.png)"})
    rebuilt = build(published)
    assert not {"tutorials/next", "tutorials/answer.png"} & rebuilt.keys()
    assert rebuilt == build(published, published.folder / "clean")


@pytest.mark.parametrize(
    ("changed", "text", "draft", "named"),
    [
        (RECORD, '{"format": 1, "files": {}}', "next.md", ["answer.png", "next/index.html"]),
        ("tutorials/next/index.html", "edited", "_drafts/next.md", ["next/index.html"]),
        ("tutorials/answer.png", "edited", "next.md", ["answer.png"]),
    ],
)
def test_a_draft_that_cannot_be_removed_stops_the_build(published, changed, text, draft, named):
    published.write(f"site/{changed}", text)
    (published.folder / TUTORIALS / "next.md").unlink()
    write(published, {draft: f"{DRAFT}![](answer.png)"})
    before = contents_of(published.output)
    with pytest.raises(sitegen.SitegenError) as error:
        build(published, force=True)
    assert re.findall(r"site/tutorials/(\S+) would stay public", str(error.value)) == named
    assert contents_of(published.output) == before
    for name in named:
        (published.output / "tutorials" / name).unlink()
    assert "tutorials/next/index.html" not in build(published, force=True)


def test_a_page_whose_date_has_come_reaches_every_header(published, monkeypatch):
    class Later(datetime):
        @classmethod
        def now(cls, zone=None):
            return datetime(3000, 1, 1, tzinfo=zone)

    published.write("content/en/pages/results.md", "---\npublishDate: 2999-01-01\n---\n# Results")
    assert b"Results" not in build(published)["magic/1/index.html"]
    monkeypatch.setattr(draft_marks, "datetime", Later)
    assert b"Results" in build(published)["magic/1/index.html"]
