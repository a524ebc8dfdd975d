"""The page's table of what each header brings in, held to g++ on the headers most used."""

import pytest

from browser.judge.gcc_names import names_by_table, names_in
from support.programs import call, program


@pytest.mark.parametrize(
    ("header", "standard"),
    [("iostream", 14), ("cstdio", 14), ("cmath", 14), ("algorithm", 17), ("string.h", 20)],
)
def test_the_table_is_what_gcc_says(header, standard):
    if call(program("g++"), "-dumpversion").strip() != "12":
        pytest.skip("the table is GCC 12's")
    assert names_by_table(header, standard) == names_in(header, standard)
