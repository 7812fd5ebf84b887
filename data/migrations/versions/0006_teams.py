"""An entry says which team its player was on, in a game that has teams."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("entries", sa.Column("team", sa.Integer(), nullable=True))
