"""Write the migration that brings the schema up to the models: scripts/migration.py "Add x"."""

import sys
import tempfile
from pathlib import Path

from alembic import command
from alembic.script import ScriptDirectory

from app.db import Database
from app.operations.schema import migrations
from app.settings import Settings

with tempfile.TemporaryDirectory() as folder:
    database = Database(Settings(data_dir=Path(folder), database_url=None))
    with database.write() as session:
        config = migrations(session)
        command.upgrade(config, "head")
        number = int(ScriptDirectory.from_config(config).get_current_head() or 0) + 1
        command.revision(config, sys.argv[1], autogenerate=True, rev_id=f"{number:04}")
    database.close()
