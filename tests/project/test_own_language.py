"""A language of the host's own, translated bit by bit."""

import re
import subprocess
import sys
import tomllib

import pytest

import sitegen
from sitegen._wording.catalogue import bundled_words
from sitegen._wording.own_language import words_in
from support.programs import ROOT, run
from support.projects import dead_links
from support.russian import MESSAGES, form_of

ENGLISH = (ROOT / "content/en/messages.toml").read_text("utf-8")


def speak(project, messages, language="ru"):
    project.configure(f'languages = ["en", "zh", "{language}"]')
    project.write(f"content/{language}/messages.toml", messages)
    return words_in(language, project.folder, project.warnings.append)


def test_every_page_is_built_with_no_dead_link(project):
    speak(project, 'nav.tutorials = "Tutoriais"', "pt-BR")
    project.write("content/pt-BR/tutorials/um.md", "# Um\n\n![](puzzle:magic/3#step-2)\n\n> [!TIP]")
    entries = project.entries()
    own = {path.removeprefix("pt-BR/") for path in entries if path.startswith("pt-BR/")}
    chinese = {path.removeprefix("zh/") for path in entries if path.startswith("zh/")}
    assert own ^ chinese == {"tutorials/um/index.html", "tutorials/linking/index.html"}
    for path in [path for path in entries if "pt-BR" in path]:
        text = entries[path].render().decode()
        if path.endswith(".html"):
            assert '<html lang="pt-BR"' in text and dead_links(entries, path, text) == set()
    assert "Português (Brasil)" in project.render("zh/index.html")


def test_english_and_chinese_pages_pay_nothing(project):
    speak(project, MESSAGES)
    for path in "magic/3/steps/index.html", "zh/index.html", "static/words.zh.js":
        assert not re.search("PluralRules|IN_ENGLISH", project.render(path))
    project.configure("")
    code = "import sys, sitegen; sitegen.build(); assert 'babel' not in sys.modules"
    subprocess.run([sys.executable, "-W", "ignore", "-c", code], cwd=project.folder, check=True)


def test_each_page_says_once_that_it_has_english(project):
    speak(project, '[copperfield.methods.rings]\nname = "Кольца"')
    entries = project.entries()
    for folder in "", "magic/", "magic/3/steps/", "magic/check/", "magic/lesson/", "tutorials/":
        assert entries[f"ru/{folder}index.html"].render().count(b"shown in English") == 1, folder
        assert b"shown in English" not in entries[f"{folder}index.html"].render()
    assert "<h1>Copperfield’s trick, 4×4: Кольца<" in project.render(
        "ru/copperfield/4/rings/index.html"
    )


def test_the_english_is_the_hosts_own_where_they_reworded_it(project):
    project.write("content/en/messages.toml", 'site.footer = "Our club"\nclub.motto = "Think"')
    assert speak(project, "")("club.motto") == "Think"
    assert "<footer>Our club<" in project.render("ru/index.html")


def test_a_lesson_and_the_home_words_are_english_until_they_are_translated(project):
    speak(project, "")
    project.write("content/en/home.md", "Welcome.")
    project.write("content/ru/copperfield/lesson.md", "# Урок")
    borrowed = project.render("ru/magic/lesson/index.html")
    assert '<div class="prose" lang="en">' in borrowed and "/ru/magic/5/" in borrowed
    assert '<div class="prose">' in project.render("ru/copperfield/lesson/index.html")
    assert 'lang="en">Welcome.' in project.render("ru/index.html")


def test_a_site_in_the_hosts_language_alone(project):
    speak(project, "", "ar")
    project.configure('languages = ["ar"]')
    project.write("content/en/magic/lesson.md", "# Ours\n\n![](ours.png)\n")
    project.write("content/en/magic/ours.png", b"")
    assert "url=ar/index.html" in project.render("index.html")
    lesson = project.render("ar/magic/lesson/index.html")
    assert '<html dir="rtl" lang="ar"' in lesson
    assert dead_links(project.entries(), "ar/magic/lesson/index.html", lesson) == set()


def test_plurals_follow_the_language(project):
    words = speak(project, MESSAGES)
    for count in range(1, 130):
        turns = {"one": "раунд", "few": "раунда", "many": "раундов"}[form_of(count)]
        assert words("solution.turn-count", count=count) == f"{count} {turns}"
        moves = {"one": "ход", "few": "хода", "many": "ходов"}[form_of(count)]
        assert words("walk.go", turn=1, moves=count, route="1") == f"{count} {moves}: 1."
    assert words("magic.caption", name="", count=1) == "Одно число."
    assert words("magic.caption", name="", count=121) == "Числа от 1 до 121."
    assert words("design.marked", count=21) == "21 pictures are marked to go."

    words = speak(project, 'solution.turn-count = "{count}ターン"', "ja")
    assert words("solution.turn-count", count=1) == "1ターン"


def test_no_key_of_ours_could_be_taken_for_a_plural_form():
    ours = bundled_words("en").messages
    counted = [key for key in ours if "{count}" in ours[key] or f"{key}-one" in ours]
    forms = "zero", "two", "few", "many", "other"
    assert counted and not [key for key in counted for form in forms if f"{key}-{form}" in ours]


def test_one_line_tells_what_is_left_and_the_list_of_it_can_be_filled_in(project):
    def left():
        project.warnings.clear()
        project.entries()
        return [re.findall(r"\d+", line) for line in project.warnings]

    def listed():
        return tomllib.loads(run("untranslated", "ru", cwd=project.folder).out)

    speak(project, "")
    everything = listed()
    assert everything["nav.tutorials"] == "Tutorials"
    assert left() == [[str(len(everything))] * 2 + ["2", "2"]]

    speak(project, ENGLISH.replace('"Tutorials"', '"Занятия"'))  # a copy, begun
    assert everything.keys() - listed().keys() == {"nav.tutorials"}
    assert '<html lang="ru"' in project.render("ru/index.html")

    done = {key: "Я " + text.replace('"', "").replace("\\", "") for key, text in everything.items()}
    done["player.pause"] = "Pause"  # the same word, and meant
    speak(project, "".join(f'"{key}" = """{text}"""\n' for key, text in done.items()))
    for puzzle in "magic", "copperfield":
        project.write(f"content/ru/{puzzle}/lesson.md", "# Урок")
    assert left() == [] and listed() == {}
    assert "shown in English" not in project.render("ru/copperfield/4/steps/index.html")


@pytest.mark.parametrize(
    ("messages", "says"),
    [
        ('\nsolution.turn-count-few = "{turns}"', r":2: .* no placeholder \{turns\}"),
        ('walk.go = "{moves|ход|хода}"', r":1: .*one \(1, 21, 31\), few \(2, 3, 4\), many"),
        ('walk.go = "{ходы|а|б|в}"', r":1: .* no placeholder \{ходы\}"),
        ('language-tag = "ru_RU"', ":1: .*a code such as pt-BR"),
        ('nav.lesson = "Урок"'.encode("cp1251"), ":1: .*save it as UTF-8"),
    ],
)
def test_a_mistake_in_the_messages_names_its_line(project, messages, says):
    with pytest.raises(sitegen.SitegenError, match=f"content/ru/messages.toml{says}"):
        speak(project, messages)


def test_a_language_needs_both_its_file_and_its_setting(project):
    project.configure('languages = ["en", "ru"]')
    with pytest.raises(sitegen.UsageError, match=r"add content/ru/messages\.toml"):
        project.entries()
    speak(project, "")
    project.configure("")
    assert not any("ru" in path.split("/") for path in project.entries())
    assert project.warnings == ["content/ru/ is left out, since `languages` does not name ru"]


def test_the_functions_speak_the_projects_language_in_plain_text(project, monkeypatch):
    speak(project, 'format.empty = "Ответ пуст."')
    monkeypatch.chdir(project.folder)
    assert "Ответ пуст." in sitegen.check("magic", 3, "", lang="ru").message
    assert words_in("ru", project.folder, print)("format.text", found="{a|b}").startswith("“{a|b}”")
    assert sitegen.draw("magic", 3, lang="ru") == sitegen.draw("magic", 3)
    with pytest.raises(sitegen.UsageError, match="Allowed: en, zh, ru"):
        sitegen.draw("magic", 3, lang="ja")
