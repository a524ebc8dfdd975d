"""What is wrong in a Markdown file. Nothing here stops the reading, so one run finds it all."""


class Findings:
    """A mistake stops the build, unless it keeps going. A warning never does."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._found: dict[tuple[int, str], bool] = {}

    def mistake(self, line: int, problem: str) -> None:
        self._found[line, problem] = True

    def warning(self, line: int, problem: str) -> None:
        self._found[line, problem] = False

    @property
    def mistakes(self) -> list[str]:
        return self._listed(are_mistakes=True)

    @property
    def warnings(self) -> list[str]:
        return self._listed(are_mistakes=False)

    def _listed(self, are_mistakes: bool) -> list[str]:
        found = [key for key, is_mistake in self._found.items() if is_mistake == are_mistakes]
        found.sort(key=lambda key: key[0])
        return [f"{self.name}:{line}: {problem}" for line, problem in found]
