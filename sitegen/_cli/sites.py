"""The commands about a project: build, serve, init, untranslated and export."""

import re
import time
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click

from sitegen._cli.console import note, progress_bar, tell, warn
from sitegen._errors import UsageError, printable

NEXT_STEPS = """
Next, in that folder:
  sitegen serve    preview the site while you write
  sitegen build    write it to site/

For the editor, set run = ["python", "cpp"] in sitegen.toml; it needs npm.
To publish, push the folder to GitHub, and in the repository's settings set the
source of Pages to GitHub Actions. Or upload site/ to any static host."""

max_n_option = click.option("--max-n", type=int, metavar="N", help="The largest Copperfield board.")
config_option = click.option(
    "--config", type=Path, metavar="FILE", help="The settings file.  [default: sitegen.toml]"
)
run_option = click.option(
    "--run",
    metavar="python,cpp",
    type=lambda typed: typed.replace(",", " ").split(),
    help="The languages that visitors can run in the page.  [default: none]",
)


@click.command()
@max_n_option
@click.option("-o", "--output", metavar="DIR", help="Where to write.  [default: site]")
@click.option("--base-url", metavar="URL", help="Where the site will be hosted.")
@run_option
@config_option
@click.option("--force", is_flag=True, help="Replace files that sitegen did not write.")
@click.option("--keep-going", is_flag=True, help="Publish despite mistakes in Markdown.")
@click.option("--quiet", "-q", is_flag=True, help="Print only warnings and errors.")
@click.option("--jobs", type=click.IntRange(1, 60), help="Processes to use.  [default: one a core]")
def build(config: Path | None, force: bool, quiet: bool, jobs: int | None, **flags: Any) -> None:
    """Write the site, with every solution checked."""
    started = time.perf_counter()
    from sitegen._build.build import build_site
    from sitegen._build.workers import collect_seldom, cores
    from sitegen._project.settings import load_settings

    collect_seldom()
    settings = load_settings(config, **flags)
    with progress_bar("Building", quiet=quiet) as on_progress:
        done = build_site(
            settings,
            force=force,
            jobs=jobs or cores(),
            warn=warn,
            on_progress=on_progress,
            on_download=(lambda line: None) if quiet else note,
        )
    if not quiet:
        solutions = f"{done.checked} checked solutions"
        if done.kept:
            total = done.checked + done.kept
            solutions = f"{total} solutions ({done.checked} checked, {done.kept} kept)"
        seconds = time.perf_counter() - started
        tell(
            f"Built {solutions} in {settings.output}: {done.files} files,"
            f" {done.written} written, {done.removed} removed, {seconds:.1f} s"
        )


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@max_n_option
@run_option
@config_option
def serve(port: int, config: Path | None, **flags: Any) -> None:
    """Preview the site, and reload the browser when a file changes."""
    from sitegen._project.packages import install_missing
    from sitegen._project.settings import Settings, load_settings
    from sitegen._serve import server

    def settings_with_runtimes() -> Settings:
        settings = load_settings(config, **flags)
        install_missing(settings.project, settings.run, note)
        return settings

    try:
        server.serve(settings_with_runtimes, config, port, tell, warn)
    except KeyboardInterrupt:
        note("Stopped.")


@click.command()
@click.argument("language")
@config_option
def untranslated(language: str, config: Path | None) -> None:
    """List what a language of your own still lacks, as lines for its messages.toml."""
    from sitegen._pages.untranslated import listing

    lines = listing(language, config.parent if config else Path(), warn)
    click.echo(printable(lines).encode(errors="replace"))  # TOML is UTF-8, whatever the locale


@click.command()
@click.argument("folder", metavar="[DIR]", type=Path, default=".")
def init(folder: Path) -> None:
    """Start a project with settings, a tutorial and a workflow. Overwrites nothing."""
    from sitegen._project.starter import WORKFLOW, installed_from, start_project

    pins, written = installed_from(), []
    for path, is_new in start_project(folder, pins):
        tell(f"{'wrote' if is_new else 'kept '} {path}")
        written += [path] if is_new else []
    note(NEXT_STEPS)
    unknown = " and ".join(name for name, value in pins.items() if not value)
    if unknown and folder / WORKFLOW in written:
        note(f"Before you push, fill in {unknown} at the top of {WORKFLOW}.")


@click.command()
@click.argument("post", type=Path)
@click.option("-o", "--output", required=True, metavar="DIR", help="Where to write.")
@click.option(
    "--for",
    "platform",
    type=click.Choice(["luogu", "hugo", "hexo"], case_sensitive=False),
    help="Also rewrite what that platform would show wrongly.",
)
@click.option("--pictures-url", metavar="URL", help="Where the pictures will be hosted.")
@click.option("--base-url", metavar="URL", help="Where the gallery is hosted. Links need it.")
@click.option("--format", "kind", type=click.Choice(["png", "svg"]), default="png")
@click.option("--lang", metavar="LANG", help="The language of captions and links.")
@config_option
def export(
    post: Path,
    output: str,
    platform: str | None,
    pictures_url: str | None,
    base_url: str | None,
    kind: str,
    lang: str | None,
    config: Path | None,
) -> None:
    """Write a Markdown post for another platform, with its figures as files."""
    from sitegen._export.export import Options, export
    from sitegen._project.settings import load_settings

    if not output:
        raise UsageError("the output folder's name is empty")
    settings = load_settings(config, base_url=base_url)
    pictures_url = None if pictures_url is None else folder_url(pictures_url)
    options = Options(kind, lang, platform, pictures_url)
    for path in export(post, Path(output), settings, options, warn):
        tell(f"wrote {path}")


def folder_url(typed: str) -> str:
    found = re.fullmatch(r"(?i)(https?://[\w.:\[\]-]+)(/[^?#\ud800-\udfff]*)?", typed.strip())
    if not found:
        raise UsageError(
            f"--pictures-url must be an address such as https://example.org/img/, not {typed!r:.60}"
        )
    return f"{found[1]}{quote((found[2] or '').rstrip('/'), safe='/%@:+')}/"


@click.command(hidden=True)
def fetch_runtimes() -> None:
    """For the Makefile, which leaves the editor out if this fails."""
    from sitegen._project.packages import PACKAGES, install_missing

    install_missing(Path(), list(PACKAGES), note)
