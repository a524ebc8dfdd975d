"""A real Hugo or Hexo blog with no theme, which takes a post by the manual's recipe."""

import re
import shlex
from contextlib import chdir

from click.testing import CliRunner

from sitegen._cli.sites import export
from support.programs import ROOT, call, node_package, program

MANUAL = (ROOT / "docs/exporting.md").read_text("utf-8")
HEXO_PACKAGE = """{"hexo": {"version": "7.3.0"},
"dependencies": {"hexo-renderer-ejs": "*", "hexo-renderer-marked": "*"}}"""
PAGE = '<!doctype html><meta charset="utf-8"><title>%s</title><header>%s</header><main>%s</main>'
BARE = {
    "Hugo": {
        "hugo.toml": 'baseURL = "https://blog.example/"\n',
        "layouts/_default/single.html": PAGE
        % ("{{ .Title }}", "{{ .Summary | plainify }}", "{{ .Content }}"),
    },
    "Hexo": {
        "package.json": HEXO_PACKAGE,
        "_config.yml": "url: https://blog.example/\ntheme: bare\npermalink: posts/:title/\n",
        "themes/bare/layout/post.ejs": PAGE
        % ("<%= page.title %>", "<%- open_graph() %>", "<%- page.content %>"),
    },
}


def recipe(platform):
    """The manual's command, and the text that it adds to each file."""
    section = re.search(rf"^## {platform}\n(.*?)^## ", MANUAL, re.DOTALL | re.MULTILINE)[1]
    command = shlex.split(re.search(r"^sitegen (export .*)", section, re.MULTILINE)[1])
    return command, re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", section, re.DOTALL | re.MULTILINE)


class Blog:
    def __init__(self, platform, folder, *, has_settings=True):
        self.platform, self.folder, self.public = platform, folder, folder / "public"
        self.command, settings = recipe(platform)
        for name, text in [*BARE[platform].items(), *(settings if has_settings else [])]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("a", encoding="utf-8") as file:
                file.write(text)

    def export(self, post, *flags):
        """Give the warnings."""
        command = [post if word == "post.md" else word for word in self.command]
        with chdir(self.folder):  # in this process, which is quicker
            done = CliRunner().invoke(export, [*map(str, command[1:]), *flags])
        assert done.exit_code == 0, done.exception
        return done.stderr

    def generate(self):
        if self.platform == "Hugo":
            call(program("hugo"), cwd=self.folder)
        else:
            hexo = node_package("hexo/bin/hexo")
            (self.folder / "node_modules").symlink_to(ROOT / "node_modules")
            call(program("node"), hexo, "generate", "--bail", cwd=self.folder)

    def page(self, name):
        return (self.public / "posts" / name / "index.html").read_text("utf-8")
