"""Write a post and its pictures into a folder, or refuse and write nothing."""

from pathlib import Path

from sitegen._errors import SitegenError, UsageError, Warn
from sitegen._export.addresses import NO_BASE_URL, Addresses
from sitegen._export.as_typed import AsTyped
from sitegen._export.folder import Folder
from sitegen._export.pictures import Pictures
from sitegen._export.post import Post
from sitegen._export.surroundings import Surroundings
from sitegen._project.settings import Settings
from sitegen._wording.catalogue import bundled_words


def export(
    path: Path, output: Path, settings: Settings, kind: str, language: str, warn: Warn
) -> list[Path]:
    """Give the files written."""
    post, pictures = Post(path, language, warn), Pictures(kind, bundled_words(language))
    surroundings = Surroundings(post, settings, warn)
    addresses = Addresses(
        post, settings, surroundings, pictures, before_pictures="", rewrites=False
    )
    text = AsTyped(post, addresses).written()

    folder = Folder(output, path, pictures.inputs, warn)
    folder.refuse_inputs([path.name, *pictures.files])
    if mistakes := post.findings.mistakes:
        is_the_call = any(mistake.endswith(NO_BASE_URL) for mistake in mistakes)
        raise (UsageError if is_the_call else SitegenError)("\n".join(mistakes))
    for warning in post.findings.warnings:
        warn(warning)

    with folder.opened():
        pictures.renamed = folder.other_names(pictures.files)
        if pictures.renamed:
            text = AsTyped(post, addresses).written()
        files = {**pictures.as_named(), path.name: text}
        folder.write(files)
    return [output / name for name in files]
