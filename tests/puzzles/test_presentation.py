import pytest

import sitegen
from sitegen._puzzles import PUZZLES
from sitegen._puzzles.output import check_output
from sitegen._wording.catalogue import bundled_words
from sitegen._wording.verdicts import verdict_of
from support.outputs import OUTPUTS, SPOILT


@pytest.mark.parametrize("output", OUTPUTS, ids=lambda output: ascii(output.text[:24]))
def test_a_programs_output_is_read_as_the_contest_read_it(output):
    review = check_output(PUZZLES[output.puzzle], output.n, output.text, "sgu")
    verdict = verdict_of(review, bundled_words("en"))
    assert (verdict.fault, verdict.line) == (output.fault, output.line)
    assert output.says in verdict.message
    assert (SPOILT in verdict.message) == (SPOILT in output.says)
    is_advised = SPOILT in output.says or output.says == "standard error"
    assert ("file=sys.stderr" in verdict.message) == is_advised


def test_check_stays_lenient_since_people_type_into_it():
    untidy = [output for output in OUTPUTS if output.fault == "presentation"]
    assert all(sitegen.check("magic", output.n, output.text).accepted for output in untidy)
