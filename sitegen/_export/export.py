"""Write a post and its pictures into a folder, or refuse and write nothing."""

from pathlib import Path
from typing import NamedTuple

from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._export.addresses import NO_BASE_URL, Addresses
from sitegen._export.as_typed import AsTyped
from sitegen._export.doubts import note_doubts
from sitegen._export.folder import Folder
from sitegen._export.pictures import Pictures
from sitegen._export.platforms import PLATFORMS
from sitegen._export.post import Post
from sitegen._export.ready import Ready
from sitegen._project.settings import Settings
from sitegen._wording.own_language import words_in


class Wishes(NamedTuple):
    kind: str = "png"  # of the figures' files
    language: str | None = None  # None for that of the post's folder, else the site's first
    platform: str | None = None
    pictures_url: str | None = None  # ends in a slash


def export(path: Path, output: Path, settings: Settings, wishes: Wishes, warn: Warn) -> list[Path]:
    """Give the files written."""
    post = Post(path, settings, wishes.language, warn)
    platform = PLATFORMS[wishes.platform](post, output) if wishes.platform else None
    pictures = Pictures(wishes.kind, words_in(post.language, post.project, warn))
    if wishes.pictures_url:
        pictures.before = wishes.pictures_url
    elif platform:
        pictures.folder, pictures.before = platform.pictures_folder, platform.before_pictures
    addresses = Addresses(post, settings, pictures, rewrites=platform is not None)

    def written() -> bytes:
        return (Ready(platform, addresses) if platform else AsTyped(post, addresses)).written()

    text = written()
    note_doubts(addresses, platform)
    folder = Folder(output, path, pictures.inputs, warn)
    folder.refuse_inputs([path.name, *pictures.files])
    raise_mistakes(post.findings.mistakes)
    if platform:
        for doubt in post.about_front_matter.mistakes + post.about_front_matter.warnings:
            warn(doubt)
    for warning in post.findings.warnings:
        warn(warning)

    with folder.opened():  # only now is it sure which names are free
        pictures.renamed = folder.other_names(pictures.files)
        if pictures.renamed:
            text = written()
        files = {**pictures.as_named(), path.name: text}
        folder.write(files)
    return [output / name for name in files]


def raise_mistakes(mistakes: list[str]) -> None:
    if any(mistake.endswith(NO_BASE_URL) for mistake in mistakes):
        raise UsageError("\n".join(mistakes))  # the call is at fault, and not only the post
    if mistakes:
        raise SitegenError("\n".join(mistakes))
