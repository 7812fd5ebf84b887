"""A database knows itself and its application, and which erasures it has carried out."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "identity",
        sa.Column("only_row", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("database_id", sa.Text(), nullable=False),
        sa.Column("application_id", sa.BigInteger(), nullable=False),
        sa.Column("path", sa.Text(), nullable=True),
    )
    op.create_table("erasures", sa.Column("mark", sa.Text(), primary_key=True))
