"""Whether personal links have been made, by which a study with no `entry` knows it is a class's.

`Plan.links_made` says so. In a shared database `study links` sets it. Only its server writes to a
folder's database, so there the command leaves a file, which `are_made` reads into the plan.
"""

from pathlib import Path

from overheard_server.store.backup_lists import LINKS_MADE
from overheard_server.store.loading import holds_study
from overheard_server.store.moving import mark_links_made
from overheard_server.store.postgres import Database
from overheard_server.studies.record_store import StoredStudy


def are_made(stored: StoredStudy, *, one_seen: bool) -> bool:
    """A link that was seen is remembered in memory, since opening one stores nothing."""
    if one_seen or (stored.folder and (stored.folder / LINKS_MADE).exists()):
        stored.plan = stored.plan.model_copy(update={"links_made": True})
    return stored.plan.links_made


def mark_folder(folder: Path) -> None:
    words = "Personal links have been made, so a study with no `entry` takes no Prolific ids.\n"
    (folder / LINKS_MADE).write_text(words, "utf-8")


def mark_database(database: Database) -> None:
    """Running servers see it as they do an amended file."""
    with database.writing() as connection:
        if holds_study(connection):
            mark_links_made(connection)
