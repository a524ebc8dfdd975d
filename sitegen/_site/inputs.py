"""What the generated pages depend on. Naming the exceptions is safer than naming the rest."""

from sitegen._layout.entry import Inputs
from sitegen._layout.site import Site
from sitegen._project.sources import Source


def all_but_tutorials(site: Site) -> Inputs:
    """Whatever the header learns from the tutorials must be among the facts."""
    sources = tuple(
        source
        for source in site.sources.values()
        if not is_of_tutorials(source) and not is_home(source)
    )
    settings = site.settings._asdict()
    del settings["project"], settings["output"]  # a site is the same wherever it lies
    # A date that has come ends a draft, with no change to any file.
    drafts = [name for name in site.content.drafts if not is_of_tutorials(site.sources[name])]
    return Inputs(sources, facts=repr((settings, site.has_tutorials, drafts)))


def is_home(source: Source) -> bool:
    return source.name == f"content/{source.language}/home.md"


def is_of_tutorials(source: Source) -> bool:
    """A tutorial in any language, or a file that lies among them."""
    top, *folders, _ = source.name.split("/")
    return top == "content" and folders[1:2] == ["tutorials"]
