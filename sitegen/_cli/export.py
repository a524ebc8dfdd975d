"""`sitegen export`."""

import re
from pathlib import Path
from urllib.parse import quote

import click

from sitegen._cli.console import tell, warn
from sitegen._cli.sites import config_option
from sitegen._errors import UsageError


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
