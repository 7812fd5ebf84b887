"""A table keeps delivery's notes, so that its pings can be cleared away after a restart."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("notes", sa.Text(), nullable=True))
