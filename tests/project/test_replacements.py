"""A host's own templates, static files and messages."""

import re

import pytest

import sitegen


def test_templates_static_files_and_messages_can_be_replaced(project):
    project.write(
        "templates/base.html",
        '{% extends "bundled/base.html" %}{% block footer %}Ours: {{ root }}{% endblock %}',
    )
    project.write("templates/static/site.css", "body { color: red }")
    project.write("content/en/messages.toml", '[nav]\ntutorials = "100% {notes"')
    html = project.render("magic/index.html")
    assert "Ours: ../" in html and "100% {notes" in html and "Magic squares" in html
    assert project.render("static/site.css") == "body { color: red }"


def test_the_documented_template_names_keep_working(project):
    names = (
        "language site_title title description folder root home base_url url image puzzles puzzle"
    )
    uses = "".join(f"{{{{ {name} }}}}" for name in names.split())
    uses += "{{ t('nav.lesson') }}{{ translations[0].href }}{{ sections }}"
    for template in "home", "gallery", "solution", "steps", "check", "document", "tutorials", "404":
        project.write(f"templates/{template}.html", uses)
    for path, entry in project.entries().items():
        assert not path.endswith(".html") or b"Puzzle Gallery" in entry.render() or "zh/" in path


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("templates/home.html", "\n{% if %}", "templates/home.html:2: "),
        ("templates/home.html", "\n\n{{ nope }}", "templates/home.html:3: 'nope' is undefined"),
        ("templates/home.html", "{{ 1 / 0 }}", "templates/home.html:1: division by zero"),
        ("templates/home.html", '{% include "x.html" %}', "there is no template 'x.html'"),
        ("templates/home.html", '{{ t("nope") }}', "has no message 'nope'"),
        ("templates/base.html", '{% extends "base.html" %}', "bundled/"),
        (
            "content/en/messages.toml",
            '[site]\ntitle = "{x}"',
            ":2: site.title has no placeholder {x}",
        ),
        ("content/en/messages.toml", "# Ours\n[site", "content/en/messages.toml:2: not valid TOML"),
        (
            "content/en/messages.toml",
            '[a]\ntitle = ""\n[site]\ntitle = 5',
            ":4: site.title must be text",
        ),
    ],
)
def test_a_broken_replacement_is_named(project, name, text, says):
    project.write(name, text)
    with pytest.raises(sitegen.SitegenError, match=re.escape(says)):
        project.render("index.html")
