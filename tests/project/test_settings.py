"""`sitegen.toml`, and the flags that override it."""

import re

import pytest

import sitegen
from sitegen._project.settings import load_settings
from support.programs import run
from support.projects import contents_of


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("max-n = 5", 1, "Did you mean 'max_n'"),
        ("[magic]\nmax-n = 5", 2, "Did you mean 'max_n'"),
        (
            '[magic]\nmax_n = 3\n[copperfield]\nmax_n = "five"',
            4,
            "copperfield.max_n must be a whole number from 2 to 250",
        ),
        ("[magic]\nmax_n = true", 2, "whole number"),
        ("[magic]\nmax_n = 251", 2, "1 to 250"),
        ("# a note\n[copperfeild]", 2, "Did you mean 'copperfield'"),
        ('[magic]\ntitle = "x"', 2, "belongs at the top"),
        ('[copperfield]\nmethods = ["ring"]', 2, "Did you mean 'rings'"),
        ("[copperfield]\nmethods = []", 2, "one or more"),
        ('languages = "en"', 1, "a list"),
        ('languages = ["zh-CN"]', 1, "en, zh"),
        ('\ntitle = { en = "a", ru = "b" }', 2, "add content/ru/messages.toml"),
        ('languages = ["ru"]\n[title]\nru = "b"', 3, "add content/ru/messages.toml"),
        ('run = "python"', 1, "a list"),
        ('run = ["c++"]', 1, "Allowed: python, cpp"),
        ("magic = 5", 1, "a section"),
        ("title = 5", 1, "in quotes"),
        ('\nbase_url = "example.org"', 2, "https://"),
        ('output = ""', 1, "folder"),
        ("\ntitle = My site", 2, "text goes in quotes"),
        ("title = 幻方", 1, "text goes in quotes"),
        ("title = “幻方”", 1, "left double quotation mark"),
        ('languages = ["en"，"zh"]', 1, "fullwidth comma"),
        ('title =\xa0"x"', 1, "no-break space"),
        ("keep_going = True", 1, "small letters"),
        ('keep_going = "yes"', 1, "true or false"),
        ('```toml\ntitle = "x"\n```', 1, "Markdown fence"),
        ('[magic]\nmax_n = "9"', 2, "without quotes"),
        ('title = "x"\nlanguages = ["en",\n', 2, "not valid TOML"),
        ('title = """\nmax_n = 1\n"""\n[ "magic" ]\n# max_n = 2\n"max_n" = 0', 6, "1 to 250"),
        ("magic.max_n = 3\ncopperfield = { max_n = 1 }", 2, "2 to 250"),
        ('output = "C:\\Users\\me"', 1, "write / for"),
        ('output = "out\\new"', 1, "with /"),
    ],
)
def test_a_wrong_setting_names_its_line_and_what_is_allowed(project, text, line, says):
    with pytest.raises(sitegen.UsageError, match=rf"sitegen.toml:{line}: .*{re.escape(says)}"):
        load_settings(project.write("sitegen.toml", text))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_settings_are_read_however_they_were_saved(project, encoding):
    path = project.write("sitegen.toml", 'title = "幻方"\r\n[magic]\r\nmax_n = 4'.encode(encoding))
    settings = load_settings(path)
    assert (settings.titles["en"], list(settings.puzzles["magic"].sizes)) == ("幻方", [1, 3])


def test_paths_are_relative_to_the_file_and_flags_win(project, tmp_path):
    project.configure('output = "public"')
    project.write("content/en/tutorials/mine.md", "# Mine")
    assert run("build", "--config", "project/sitegen.toml", cwd=tmp_path).returncode == 0
    assert (project.folder / "public/tutorials/mine/index.html").exists()
    run("build", "--config", "project/sitegen.toml", "-o", "here", "--max-n", 2, cwd=tmp_path)
    assert [path.name for path in (tmp_path / "here/copperfield").glob("[0-9]")] == ["2"]


def test_no_language_runs_unless_asked_and_the_flag_wins(project):
    assert load_settings(project.write("sitegen.toml", "")).run == ()
    path = project.write("sitegen.toml", 'run = ["cpp", "python"]')
    assert load_settings(path).run == ("python", "cpp")
    assert load_settings(path, run=["cpp"]).run == ("cpp",)
    assert load_settings(path, run=[]).run == ()
    refused = run("build", "--run", "python,java", cwd=project.folder)
    assert refused.returncode == 2 and b"'java' in --run" in refused.stderr


def test_the_last_slash_of_the_base_url_changes_nothing(project):
    project.build("--base-url", "https://example.org/a", "-o", "one")
    project.build("--base-url", "https://example.org/a/", "-o", "two")
    assert contents_of(project.folder / "one") == contents_of(project.folder / "two")


def test_the_title_is_text_in_every_page(project):
    project.configure('title = "<b>A & B</b>"\nbase_url = "https://example.org/"')
    for path, entry in project.entries().items():
        if path.endswith(".html"):
            html = entry.render().decode()
            assert "&lt;b&gt;A &amp; B&lt;/b&gt;" in html and "<b>A" not in html, path


def test_leaving_things_out_moves_no_address(project):
    everything = set(project.entries())
    project.write(
        "sitegen.toml",
        'languages = ["zh"]\n[magic]\nmax_n = 1\n[copperfield]\nmax_n = 2\nmethods = ["rings"]',
    )
    project.build()
    built = {path for path, data in contents_of(project.output).items() if data is not None}
    assert built - everything == {".sitegen-files.json"}
    assert "zh/copperfield/2/rings/index.html" in built
    assert not built & {"zh/copperfield/2/index.html", "magic/1/index.html"}
    for page in project.output.rglob("index.html"):
        for url in re.findall(r'(?:href|src)="([^":#?]+)[#?"]', page.read_text("utf-8")):
            assert (page.parent / url).is_file(), (page, url)


def test_a_size_past_the_judges_says_so(project):
    project.write("sitegen.toml", "[copperfield]\nmax_n = 101")
    assert "outside the judge’s range" in project.render("copperfield/101/index.html")
    assert "outside the judge’s range" not in project.render("copperfield/100/index.html")
