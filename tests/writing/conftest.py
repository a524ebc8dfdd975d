import pytest

from sitegen import SitegenError
from support.markdown import rendered


class Post:
    """Stands in for a project where no link is followed, and costs far less."""

    def __init__(self):
        self.warnings = []

    def prose(self, text):
        _, body, findings = rendered(text)
        if findings.mistakes:
            raise SitegenError("\n".join(findings.mistakes))
        self.warnings += findings.warnings
        return body


@pytest.fixture
def post():
    return Post()
