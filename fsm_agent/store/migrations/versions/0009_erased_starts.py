"""A part of format 2. The key of a start loses its fingerprint when its run is removed."""

from alembic import op
from sqlalchemy import text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    keys, of_start = "fsm_agent_keys", text("run_pk IS NULL")
    op.create_index(
        f"{keys}_start", keys, ["run_id", "tenant"], sqlite_where=of_start, postgresql_where=of_start
    )
    op.execute(
        f"UPDATE {keys} SET fingerprint = '' WHERE run_pk IS NULL AND EXISTS (SELECT 1 FROM fsm_agent_runs"
        f" AS runs WHERE runs.id = {keys}.run_id AND runs.tenant = {keys}.tenant AND runs.state = 'removed')"
    )
