"""`tests/` mirrors the source, and `tests/system/` holds the tests that start processes."""

import re

from tests.support.service import ROOT

TESTS = ROOT / "tests"
FILES = [path.relative_to(TESTS) for path in TESTS.rglob("*.py")]
# These cut across the source, so no folder of it has their name.
ACROSS = ("config/access", "games/rules/physical", "stored", "support", "system")
STARTS_PROCESSES = re.compile(
    r"^\s*(import|from) (subprocess|multiprocessing)\b|\bService\(", re.MULTILINE
)


def test_each_folder_of_tests_has_its_like_in_the_source():
    folders = {path.parent for path in FILES if path.name.startswith("test_")}
    unmatched = [str(folder) for folder in folders if not (ROOT / folder).is_dir()]
    assert [name for name in unmatched if not name.startswith(ACROSS)] == []


def test_only_the_system_tests_and_the_drills_start_processes():
    found = {
        str(path)
        for path in FILES
        if path.parts[0] not in ("drill", "support", "system")
        and STARTS_PROCESSES.search((TESTS / path).read_text(encoding="utf-8"))
    }
    assert found == set(), "move these tests to tests/system/"
