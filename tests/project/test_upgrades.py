"""What a host stored with a release opens whole in this one."""

from support.projects import dead_links


def test_settings_and_content_of_format_1_open_whole(project):
    project.restore("1.0/project")
    entries = project.entries()
    shown = {
        "tutorials/first-tutorial/": "<svg",
        "zh/tutorials/first-tutorial/": "<svg",
        "copperfield/lesson/": "code/copperfield.py",
        "zh/": "谜题",
        "zh/magic/39/steps/": "幻方",
        "zh/copperfield/2/shortest/": "图片",
        "zh/copperfield/check/": "图片",
    }
    for folder, part in shown.items():
        path = f"{folder}index.html"
        page = entries[path].render().decode()
        assert part in page and dead_links(entries, path, page) == set(), path
    assert "copperfield/100/rings/index.html" in entries
    assert project.warnings == []


def test_a_message_that_we_no_longer_have_is_still_the_hosts_to_use(project):
    project.write("content/en/messages.toml", 'nav.gallery = "Our pictures"')
    footer = '{% block footer %}{{ t("nav.gallery") }}{% endblock %}'
    project.write("templates/base.html", '{% extends "bundled/base.html" %}' + footer)
    assert "<footer>Our pictures<" in project.render("index.html")
    assert project.warnings == []
