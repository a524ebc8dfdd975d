"""What is wrong in a Markdown file. Nothing here stops the reading, so one run finds it all."""


class Findings:
    """A mistake stops the build, unless it keeps going. A warning never does."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._found: dict[tuple[int, str], bool] = {}
        self._cuts: list[tuple[int, int]] = []

    def note_cut(self, after: int, count: int) -> None:
        """These many lines have left the text, so a later finding stands lower in the file."""
        if count:
            self._cuts.append((after, count))

    def mistake(self, line: int, problem: str) -> None:
        self._found[self._in_file(line), problem] = True

    def warning(self, line: int, problem: str) -> None:
        self._found.setdefault((self._in_file(line), problem), False)

    @property
    def mistakes(self) -> list[str]:
        return self._listed(are_mistakes=True)

    @property
    def warnings(self) -> list[str]:
        return self._listed(are_mistakes=False)

    def _in_file(self, line: int) -> int:
        for after, count in reversed(self._cuts):
            line += count if line > after else 0
        return line

    def _listed(self, are_mistakes: bool) -> list[str]:
        found = [key for key, is_mistake in self._found.items() if is_mistake == are_mistakes]
        found.sort(key=lambda key: key[0])
        return [f"{self.name}:{line}: {problem}" for line, problem in found]
