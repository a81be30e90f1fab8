"""Some released revisions call today's code. A change to that code must not change what they write.

If a test here fails, copy the code as it was into the revision. Do not change the digests.
"""

import ast
import json
import shutil
from hashlib import sha256

import pytest
from sqlalchemy import MetaData, Table, create_engine, insert, select

from fsm_agent.store import schema
from tests.support.frozen import STORED

CALL_TODAYS_CODE = ["0002", "0003", "0004", "0010"]
# For each database of release 1, these are the digests of the tables whose rows those revisions change.
WRITTEN = {
    "database.sqlite": {
        "actions": "e3810b65718593f1",
        "audience": "186baa688fc2a34b",
        "runs": "25d12030eca2eaba",
        "terms": "5233af0ad35d1ff9",
        "timelines": "b28f1262466180b0",
    },
    "every-field.sqlite": {
        "actions": "f8d396017715b188",
        "audience": "3f8efb921f3f8293",
        "runs": "1a73ff40621b6710",
        "secrets": "cd79b554bb878583",
        "terms": "f65d5de899101b1f",
        "timelines": "ffbc13a3aff5db40",
    },
    "policies.json": {
        "actions": "25c0622748065672",
        "audience": "d24d7f57c9c715cb",
        "journal": "b21c8ef814da0bc6",
        "runs": "5ab64b54026a403d",
        "secrets": "7e0858d0b993484c",
        "terms": "e14278ada59947bf",
        "timelines": "06676a0633e88d10",
    },
}


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [each.name for each in node.names] if isinstance(node, ast.Import) else [node.module]
            yield from (name.partition(".")[0] for name in names)


def digests(connection):
    """A digest of the rows of each table that has any."""
    (tables := MetaData()).reflect(connection)
    found = {}
    for name, table in tables.tables.items():
        if rows := sorted(repr(tuple(row)) for row in connection.execute(select(table))):
            found[name.removeprefix("fsm_agent_")] = sha256("\n".join(rows).encode()).hexdigest()[:16]
    return found


def test_no_further_revision_calls_the_librarys_code():
    scripts = sorted((schema.MIGRATIONS / "versions").glob("0*.py"))
    assert [each.name[:4] for each in scripts if "fsm_agent" in imported_packages(each)] == CALL_TODAYS_CODE


@pytest.mark.slow
@pytest.mark.parametrize("name", WRITTEN)
def test_those_that_do_write_the_same_rows_as_when_they_were_released(name, tmp_path):
    fixture, path = STORED / "format-1" / name, tmp_path / "agents.db"
    if fixture.suffix == ".sqlite":
        shutil.copyfile(fixture, path)
    engine = create_engine(f"sqlite:///{path}")
    with engine.begin() as connection:
        if fixture.suffix == ".json":
            schema.run_revisions(connection, "0001")
            for table, rows in json.loads(fixture.read_bytes()).items():
                connection.execute(insert(Table(table, MetaData(), autoload_with=connection)), rows)
        before = digests(connection)
        schema.run_revisions(connection, CALL_TODAYS_CODE[-1])
        changed = dict(digests(connection).items() - before.items())
    engine.dispose()
    del changed["version"]
    assert changed == WRITTEN[name]
