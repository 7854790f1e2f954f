"""Tables in SQLite.

A row of `tables` is a `Table` as JSON, and a row of `rounds` is an `Outcome`, and a row of
`archives` an `Archive`. Those structs may gain a field that has a default, and the file a new SQL
table. Any other change needs a new FORMAT and a migration here.
Each row has a checksum, since SQLite notices damage to its own structure but not to a value.
"""

import errno
import os
import secrets
import sqlite3
import zlib
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import msgspec

from dixit_protocol.framing import UNDECODABLE
from dixit_protocol.text import excerpt
from dixit_server.errors import CannotStart
from dixit_server.tables.archive import Archive
from dixit_server.tables.table import Table

FORMAT = 1
FILE_NAME = "tables.sqlite3"
_APPLICATION_ID = int.from_bytes(b"DIXT")
_SCHEMA = f"""
    BEGIN;
    CREATE TABLE tables (name TEXT PRIMARY KEY, active_at REAL, checksum INTEGER, snapshot BLOB);
    CREATE TABLE rounds (
        name TEXT, number INTEGER, checksum INTEGER, outcome BLOB, PRIMARY KEY (name, number)
    ) WITHOUT ROWID;
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
_ADDED_IN_0_2 = """
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS archives (name TEXT PRIMARY KEY, checksum INTEGER, archive BLOB);
    CREATE TABLE IF NOT EXISTS server (id TEXT);
    COMMIT;
"""
_NEARLY_FULL_BYTES = 1024 * 1024


class SaveFailed(Exception):
    """The disk's fault. The file still holds what it held before."""


class Saved(NamedTuple):
    table: Table
    history: list[bytes]
    active_at: float
    archive: Archive = Archive()


class Saves:
    def __init__(self, folder: Path) -> None:
        """Open the folder's file for this server alone. One that can't be used is left as it is."""
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It holds every hand.
            if self.path.stat().st_size == 1:  # SQLite would take it for an empty file.
                raise self._damaged("it is cut short")
            if (folder / f"{FILE_NAME}-wal").exists():
                # Left by a crash. A connection that can write folds it into the file on closing.
                with closing(self._connect("ro")):
                    self._check_file()
            with ExitStack() as on_failure:
                on_failure.enter_context(closing(self._connect("rw")))
                self._prepare()
                on_failure.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise self._explain(error) from None
        except UnicodeDecodeError:  # SQLite's complaint quoted the damage.
            raise self._damaged("its list of contents is unreadable") from None

    def load(self) -> list[Saved]:
        tables = "SELECT name, active_at, checksum, snapshot FROM tables ORDER BY rowid"
        rounds = "SELECT number, checksum, outcome FROM rounds WHERE name = ? ORDER BY number"
        saved = []
        try:
            for name, active_at, checksum, snapshot in self._db.execute(tables).fetchall():
                self._verify(active_at, checksum, snapshot)
                table = msgspec.json.decode(snapshot, type=Table)
                rows = self._db.execute(rounds, (name,)).fetchall()
                history = [self._verify(*row) for row in rows]
                if len(history) != (table.game.rounds_scored if table.game else 0):
                    raise self._damaged("a game's rounds don't add up")
                saved.append(Saved(table, history, active_at, self._archive_of(table)))
        except sqlite3.Error as error:
            raise self._explain(error) from None
        except (TypeError, *UNDECODABLE) as error:
            raise self._damaged(str(error)) from None
        return saved

    def write(self, name: str, snapshot: bytes, date: float) -> None:
        update = "UPDATE tables SET active_at = ?2, checksum = ?3, snapshot = ?4 WHERE name = ?1"
        row = name, date, _checksum(date, snapshot), snapshot
        try:
            if not self._db.execute(update, row).rowcount:
                self._db.execute("INSERT INTO tables VALUES (?, ?, ?, ?)", row)
        except sqlite3.Error as error:
            raise SaveFailed(error) from None

    def write_together(
        self,
        name: str,
        snapshot: bytes,
        date: float,
        history: list[bytes] | None,
        archive: Archive | None,
    ) -> None:
        """Also save a history that has gained a round or been emptied, or a changed archive."""
        try:
            with self._db:
                self._db.execute("BEGIN")
                self.write(name, snapshot, date)
                if history:
                    row = name, len(history), _checksum(len(history), history[-1]), history[-1]
                    self._db.execute("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?, ?)", row)
                elif history is not None:
                    self._db.execute("DELETE FROM rounds WHERE name = ?", (name,))
                if archive:
                    content = msgspec.json.encode(archive)
                    self._db.execute(
                        "INSERT OR REPLACE INTO archives VALUES (?, ?, ?)",
                        (name, _checksum(0, content), content),
                    )
        except sqlite3.Error as error:
            raise SaveFailed(error) from None

    def delete(self, name: str) -> None:
        try:
            with self._db:
                self._db.execute("BEGIN")
                for kind in ("tables", "rounds", "archives"):
                    self._db.execute(f"DELETE FROM {kind} WHERE name = ?", (name,))
        except sqlite3.Error as error:
            raise SaveFailed(error) from None

    def close(self) -> None:
        self._db.close()

    def _connect(self, mode: str) -> sqlite3.Connection:
        address = f"file:{quote(os.fsencode(self.path), safe='')}?mode={mode}"
        self._db = sqlite3.connect(address, uri=True, timeout=0, isolation_level=None)
        return self._db

    def _prepare(self) -> None:
        # The lock is held until this process ends, however it ends.
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._check_file()
        # A table of six then fits in one page, and the log is folded in every 8 MB.
        self._db.execute("PRAGMA page_size = 8192")
        self._db.execute("PRAGMA wal_autocheckpoint = 1000")
        # A commit reaches the operating system without waiting for the disk. That survives
        # kill -9. A power cut may lose the latest moves, but never leaves half of one.
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")
        self._db.execute("PRAGMA checkpoint_fullfsync = ON")  # On macOS, fsync stops at the cache.
        self._db.executescript(_SCHEMA * self._is_new() + _ADDED_IN_0_2)
        self._db.execute(
            "INSERT INTO server SELECT ? WHERE NOT EXISTS (SELECT * FROM server)",
            (secrets.token_hex(16),),
        )
        self.server_id = str(self._db.execute("SELECT id FROM server").fetchone()[0])

    def _archive_of(self, table: Table) -> Archive:
        if self._db.execute("SELECT 1 FROM sqlite_master WHERE name = 'archives'").fetchone():
            rows = "SELECT checksum, archive FROM archives WHERE name = ?"
            for checksum, content in self._db.execute(rows, (table.name,)).fetchall():
                archive = msgspec.json.decode(self._verify(0, checksum, content), type=Archive)
                # Release 0.1 may have closed the table since, and opened another of its name.
                if archive.game <= table.games_started - table.running:
                    return archive
        return Archive()

    def _is_new(self) -> bool:
        return self._pragma("schema_version") == 0

    def _check_file(self) -> None:
        if self._is_new():
            return
        if self._pragma("application_id") != _APPLICATION_ID:
            raise self._damaged("it is some other program's database")
        if (found := self._pragma("user_version")) != FORMAT:
            raise CannotStart(
                f"{self.path} is from a newer dixit-server (save format {found}, not {FORMAT}), "
                "and was left as it is. Upgrade, or choose another folder with --data-dir."
            )
        if self._pragma("integrity_check") != "ok":
            raise self._damaged("SQLite's check of it failed")
        self.load()

    def _verify(self, number: float, checksum: int, content: bytes) -> bytes:
        if checksum != _checksum(number, content):
            raise self._damaged("a checksum is wrong")
        return content

    def _pragma(self, name: str) -> object:
        return self._db.execute(f"PRAGMA {name}").fetchone()[0]

    def _damaged(self, why: str) -> CannotStart:
        # The whole folder, since SQLite's log beside the file is part of it.
        return CannotStart(
            f"{self.path} is damaged ({excerpt(why, 120)}), and was left as it is. Restore a copy "
            "of its folder, move the folder away to start afresh, or choose another --data-dir."
        )

    def _explain(self, error: OSError | sqlite3.Error) -> CannotStart:
        kind = getattr(error, "sqlite_errorname", "")
        if kind.startswith("SQLITE_BUSY"):
            return CannotStart(
                f"Another dixit-server is using {self.path.parent}. "
                "Give this one its own folder with --data-dir, or use --no-save."
            )
        if self._is_disk_full(error):
            return CannotStart(
                f"The disk that holds {self.path.parent} is full. "
                "Free some space and start again: the saved games are as they were."
            )
        if kind.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR")):
            return self._damaged(str(error))
        why = getattr(error, "strerror", None) or error
        return CannotStart(
            f"Can't save games in {self.path.parent}: {why}. "
            "Choose another folder with --data-dir, or use --no-save."
        )

    def _is_disk_full(self, error: OSError | sqlite3.Error) -> bool:
        """SQLite mostly calls that an I/O error."""
        import shutil

        kind = getattr(error, "sqlite_errorname", "")
        if kind == "SQLITE_FULL" or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
            return True
        is_vague = kind.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN"))
        return is_vague and shutil.disk_usage(self.path.parent).free < _NEARLY_FULL_BYTES


def _checksum(number: float, content: bytes) -> int:
    """Of a row's JSON and its date or round number."""
    return zlib.crc32(content, zlib.crc32(b"%.0f" % number))
