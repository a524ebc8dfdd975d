"""Jinja, with its failures told as a file, a line and a cause."""

import re
import traceback
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import TYPE_CHECKING

from sitegen._errors import SitegenError, Warn
from sitegen._layout.copies import RENEW_TEMPLATE
from sitegen._project.sources import BUNDLED, Source

if TYPE_CHECKING:
    from jinja2 import Environment

# A replacement can still extend what it replaces: {% extends "bundled/base.html" %}.
ORIGINAL = "bundled/"
TEMPLATE_NAME = re.compile(r"""["']([\w./-]+\.html)["']""")


class Templates:
    def __init__(self, sources: Mapping[str, Source], warn: Warn) -> None:
        self.sources, self.warn = sources, warn
        self.static_text = cache(self._static_text)
        self.own_files = cache(self._own_files)

    def render(self, template: str, /, **context: object) -> bytes:
        try:
            return self._environment.get_template(template).render(context).encode()
        except MemoryError:
            raise
        except Exception as error:  # a template is a user's program, and can fail in any way
            frames = traceback.extract_tb(error.__traceback__)
            places = [f"{f.filename}:{f.lineno}" for f in frames if f.filename in self.sources]
            if isinstance(error, SitegenError) and not places:
                raise
            place = places[-1] if places else f"templates/{template}"
            raise self.failure(template, cause_of(error), place) from None

    def failure(self, template: str, cause: str, place: str | None = None) -> SitegenError:
        """One of our own templates fails only through one of the host's, so those are named."""
        own = self.own_files(template)
        if place and (place.partition(":")[0] in own or not own):
            own = [name for name in own if name == place.partition(":")[0]]
            message = f"{place}: {cause}"
        else:
            message = f"{', '.join(own)}: {cause}" + (f", at our {place}" if place else "")
        if any(self._replaces_ours(name) for name in own):
            message += f"\nIf it is a copy from another release, it is stale. {RENEW_TEMPLATE}"
        return SitegenError(message)

    def _own_files(self, template: str) -> list[str]:
        """The host's own, among a template and all that it extends or includes."""
        reached = [template]
        for each in reached:
            if loaded := self._load(each):
                reached += sorted(set(TEMPLATE_NAME.findall(loaded[0])) - set(reached))
        sources = (self.sources.get(f"templates/{each}") for each in reached)
        return [source.name for source in sources if source and not source.is_bundled]

    def _replaces_ours(self, name: str) -> bool:
        return (BUNDLED / name).is_file() and ORIGINAL not in self.sources[name].read_text(
            self.warn
        )

    def _static_text(self, name: str) -> str:
        path = f"templates/static/{name}"
        if path not in self.sources:
            raise SitegenError(f"there is no file {path}")
        return self.sources[path].read_text(self.warn)

    @cached_property
    def _environment(self) -> "Environment":
        from jinja2 import Environment, FunctionLoader, StrictUndefined

        environment = Environment(
            loader=FunctionLoader(self._load),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        environment.globals["static_text"] = self.static_text
        return environment

    def _load(self, template: str) -> tuple[str, str, Callable[[], bool]] | None:
        name = f"templates/{template.removeprefix(ORIGINAL)}"
        is_original = template.startswith(ORIGINAL)
        if name not in self.sources or (is_original and not (BUNDLED / name).is_file()):
            return None
        source = Source(name, BUNDLED / name) if is_original else self.sources[name]
        return source.read_text(self.warn), name, lambda: True


def cause_of(error: Exception) -> str:
    from jinja2 import TemplateNotFound

    if isinstance(error, TemplateNotFound):
        return f"there is no template {error.name!r}"
    if isinstance(error, RecursionError):
        return f'it includes or extends itself; the original is "{ORIGINAL}NAME"'
    return str(getattr(error, "message", None) or error).split("\n")[0]
