"""What the tests and the benchmark share."""

import pytest

# So that a failed assertion in these shows its values, as in a test.
pytest.register_assert_rewrite(
    "support.pages", "support.programs", "support.projects", "support.rules", "support.squares"
)
