"""Refuses a SQLite database that would be lost, cannot be written, or is not whole. It changes nothing."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from bot.config.errors import StartupError
from bot.config.settings import Settings
from data.erased import folders_for
from data.errors import StorageError
from data.sqlite import backups, files
from data.sqlite.damage import find_damage, is_absent

# Hosts that give each deploy a fresh disk, by a variable that they set.
_WIPING_HOSTS = {
    "DYNO": "Heroku",
    "K_SERVICE": "Cloud Run",
    "RENDER": "Render",
    "RAILWAY_PROJECT_ID": "Railway",
    "FLY_APP_NAME": "Fly.io",
}
OR_START_AFRESH = "or run `gofish new-database` to begin an empty one"


@contextmanager
def database_needed(what: str = "The database") -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise StartupError(f"{what} cannot be used: {error}.") from None


def check_disk(settings: Settings) -> None:
    check_paths(settings)
    if (path := settings.address.path) and (folder := settings.backup_folder):
        with database_needed():
            _check_content(path.resolve(), folder)


def check_paths(settings: Settings) -> None:
    path, folder = settings.address.path, settings.backup_folder
    if path:
        check_lasting(path := path.resolve(), os.environ)
        with database_needed():
            files.require_writable(path.parent, folder=True)
            for ending in (*files.ENDINGS, "-lock", "-backup-lock"):
                files.require_writable(Path(f"{path}{ending}"))
            for part in files.parts_of(path):
                files.require_own(part)
            files.require_writable(folders_for(path, None)[0], folder=True)
            files.require_room(next(filter(os.path.isdir, path.parents)))
    if folder and (settings.backups_kept or not path):
        with database_needed("The folder for backups (BACKUP_DIR)"):
            files.require_writable(folder, folder=True)


def check_lasting(path: Path, environment: Mapping[str, str]) -> None:
    """A file on a mounted volume lasts, except on Heroku, which has none. Dokku sets DYNO too."""
    host = next((name for variable, name in _WIPING_HOSTS.items() if variable in environment), None)
    if host == "Heroku" and any(name.startswith("DOKKU_") for name in environment):
        host = "Dokku"
    if host is None or (host != "Heroku" and any(map(os.path.ismount, list(path.parents)[:-1]))):
        return
    cure = (
        "Run `heroku addons:create heroku-postgresql`, which sets DATABASE_URL"
        if host == "Heroku"
        else "Set DATABASE_URL to a PostgreSQL database, or to a file on a mounted volume"
    )
    raise StartupError(
        f"{host} wipes this disk at each deploy, and would take every league in {path} with it. {cure}."
    )


def _check_content(path: Path, folder: Path) -> None:
    if is_absent(path):
        if copies := backups.newest_first(path, folder):
            raise StartupError(
                f"There is no database at {path}, though there are backups of one. Start the bot in its own "
                f"folder, or run `gofish restore '{backups.newest_good(path, folder) or copies[0]}'`, "
                f"{OR_START_AFRESH}."
            )
    elif damage := find_damage(path):
        cure = (
            f"Run `gofish restore '{good}'`, which is the newest good backup"
            if (good := backups.newest_good(path, folder))
            else f"There is no good backup in {folder}: check DATABASE_URL, or run `gofish restore FILE`"
        )
        raise StartupError(f"{path} cannot be used, and is left as it is: {damage}. {cure}.")
