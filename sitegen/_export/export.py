"""Write a post and its pictures into a folder, or refuse and write nothing."""

from pathlib import Path
from typing import NamedTuple

from sitegen._content.listings import program_in
from sitegen._content.pages import why_a_draft
from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._export.as_typed import AsTyped
from sitegen._export.folder import Folder
from sitegen._export.for_platform import ForPlatform
from sitegen._export.links import Links
from sitegen._export.pictures import Pictures
from sitegen._export.platforms import PLATFORMS
from sitegen._export.platforms.platform import Platform
from sitegen._export.post import Post
from sitegen._export.raw_html import DETAILS, with_details_as_spoilers
from sitegen._export.warnings import note_warnings
from sitegen._markdown import render
from sitegen._markdown.findings import Findings
from sitegen._markdown.size import TooLarge
from sitegen._project.settings import Settings
from sitegen._wording.own_language import words_in


class Options(NamedTuple):
    format: str = "png"  # of the figures' files
    language: str | None = None  # None for that of the post's folder, else the site's first
    platform: str | None = None
    pictures_url: str | None = None  # ends in a slash


def export(
    path: Path, output: Path, settings: Settings, options: Options, warn: Warn
) -> list[Path]:
    """Give the files written."""
    try:
        return write_post(path, output, settings, options, warn)
    except TooLarge as error:
        raise SitegenError(f"{path}:1: {error}") from None


def write_post(
    path: Path, output: Path, settings: Settings, options: Options, warn: Warn
) -> list[Path]:
    post = Post(path, settings, options.language, warn)
    platform = PLATFORMS[options.platform](post, output) if options.platform else None
    if platform and not platform.takes_html and DETAILS.search(post.front.body):
        post.read(with_details_as_spoilers(post.front.body))
    pictures = Pictures(options.format, words_in(post.language, post.project, warn))
    if options.pictures_url:
        pictures.before = options.pictures_url
    elif platform:
        pictures.folder, pictures.before = platform.pictures_folder, platform.before_pictures
    links = Links(post, settings, pictures, platform)
    refuse_if_too_large(links)

    def written() -> bytes:
        return (ForPlatform(platform, links) if platform else AsTyped(links)).written()

    text = written()
    note_warnings(links, platform)
    folder = Folder(output, path, pictures.inputs, warn)
    folder.refuse_inputs([path.name, *pictures.files])
    if platform:
        for problem in post.about_front_matter.mistakes + post.about_front_matter.warnings:
            warn(problem)
    for warning in post.findings.warnings:
        warn(warning)
    if post.findings.mistakes:  # without a base URL the call is at fault, and not only the post
        failure = UsageError if links.lacks_base_url else SitegenError
        raise failure("\n".join(post.findings.mistakes))

    with folder.opened():  # only now is it sure which names are free
        folder.refuse_other_posts(text, platform.displaced_posts() if platform else ())
        pictures.renamed = folder.other_names(pictures.files)
        if pictures.renamed:
            text = written()
        files, private = pictures.as_named(), dict[str, bytes]()
        if post.front.is_draft:  # a blog would publish its pictures, though it leaves the post out
            files, private = {}, files
            warn_of_draft(post, platform, list(private), warn)
        folder.write({**files, path.name: text})
        folder.withdraw(private)
    return [output / name for name in [*files, path.name]]


def refuse_if_too_large(links: Links) -> None:
    """The limit is that of a build, so the post's page is made, only to be measured."""

    class Listings(render.Links):
        def listing(self, typed: str) -> tuple[str, str] | None:
            source = links.listing(typed)
            return source and (source.name, program_in(source, links.words, lambda _: None))

    page = links.post.document
    render.Renderer(links.words, Listings(), Findings(""), page.contents).html(page.tokens)


def warn_of_draft(post: Post, platform: Platform | None, files: list[str], warn: Warn) -> None:
    notes = [f"{post.path} is a draft{why_a_draft(post.front)}"]
    if not (platform and platform.has_front_matter):
        notes.append("Keep it unpublished yourself, since the other platform may not know that")
    if files:
        notes.append(f"Its files are left out until you export it as no draft: {', '.join(files)}")
    if notes[1:] or post.front.draft_mark not in ("draft: true", "published: false"):
        warn(". ".join(notes))
