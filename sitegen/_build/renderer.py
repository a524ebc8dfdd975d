"""One batch of the site map: kept if its stamp still holds, and otherwise rendered and staged."""

from typing import NamedTuple

from sitegen._build.record import Record
from sitegen._build.staging import Staged, is_intact, stage, stage_copy
from sitegen._build.stamps import digests_of, stamp
from sitegen._errors import SitegenError
from sitegen._layout.entry import Batch, Entry
from sitegen._layout.site import Site
from sitegen._project.settings import Settings
from sitegen._site.site_map import SiteMap


class Outcome(NamedTuple):
    files: list[Staged]
    warnings: list[str]  # all that this process has met so far
    solutions: int = 0
    is_kept: bool = False
    error: SitegenError | None = None  # not raised, or the warnings before it would be lost


class Renderer:
    """Called with a batch's number, in the main process or in a worker."""

    def __init__(
        self,
        settings: Settings,
        record: Record | None = None,
        digests: list[str | None] | None = None,
    ) -> None:
        self.settings = settings
        self.record = record or Record({})
        self.warnings: list[str] = []
        site_map = SiteMap(Site(settings, self.warnings.append))
        self.private_paths = site_map.documents.private_paths()
        # Batches that are never kept go first. A warning that they give stops no other being kept.
        self.batches = sorted(site_map.batches, key=lambda batch: batch.inputs is not None)
        self.digests = digests or digests_of(self.batches)

    def __reduce__(self) -> tuple[type["Renderer"], tuple[object, ...]]:
        """Where workers are spawned, each makes its own site map."""
        return Renderer, (self.settings, self.record, self.digests)

    def __call__(self, index: int) -> Outcome:
        batch, inputs = self.batches[index], self.digests[index]
        if inputs and (kept := self.kept_files(batch, inputs)):
            return Outcome(kept, self.warnings.copy(), batch.solutions, is_kept=True)
        try:
            staged = list(map(self.stage, batch.entries))
        except SitegenError as error:
            return Outcome([], self.warnings, error=error)
        return Outcome(staged, self.warnings.copy(), batch.solutions)

    def kept_files(self, batch: Batch, inputs: str) -> list[Staged] | None:
        """The batch's files, if these same inputs made them and they are as they were made."""
        files = []
        for entry in batch.entries:
            fingerprints = self.record.files.get(entry.path)
            if not fingerprints:
                return None
            files.append(Staged(entry.path, fingerprints[0], changed=False))
        if stamp(inputs, files) not in self.record.stamps:
            return None
        return files if all(is_intact(self.settings.output, file) for file in files) else None

    def stage(self, entry: Entry) -> Staged:
        if entry.copied:
            return stage_copy(self.settings.output, entry.path, entry.copied)
        return stage(self.settings.output, entry.path, entry.render())

    def stamps(self, outcomes: list[Outcome]) -> list[str]:
        """The stamps for the record. There are none if keeping a batch later could be wrong."""
        done = list(zip(self.digests, outcomes, strict=True))
        keepable = [(inputs, outcome) for inputs, outcome in done if inputs]
        always_told = {text for inputs, outcome in done if not inputs for text in outcome.warnings}
        if any(not always_told.issuperset(outcome.warnings) for _, outcome in keepable):
            return []  # keeping these files would silence a warning
        has_rendered = any(not outcome.is_kept for _, outcome in keepable)
        if has_rendered and digests_of(self.batches) != self.digests:
            return []  # a source was saved during the build
        return [stamp(inputs, outcome.files) for inputs, outcome in keepable]
