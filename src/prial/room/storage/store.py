"""Reading and writing tables, off the event loop.

Saves that arrive while one commit is on its way go together in the next. Each names the version
it follows, and the database refuses it if that isn't the latest: so two servers can never both
advance a table.
"""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import sqlalchemy as sql
from sqlalchemy.exc import SQLAlchemyError

from prial.room.refusal import Refused, log, log_fault
from prial.room.storage.database import cause
from prial.room.storage.packing import (
    pack,
    pack_table,
    unpack_outcome,
    unpack_table,
)
from prial.room.storage.schema import chat, hands, metadata, nights, tables
from prial.room.table.model import ChatLine, Finished, Table
from prial.room.table.night import Night, Outcome

CHAT_KEPT = 50
ANSWER_WITHIN = 10  # seconds, for a read. A write is waited for, since it may yet be made
_NO_ANSWER = f"no answer in {ANSWER_WITHIN} seconds"
_READERS = 2
_HANDS_A_READ = 1000
# A commit takes as much CPU as a move, so the more saves one held, the longer the next gathers.
_GATHER_EACH, _GATHER_AT_MOST = 0.002, 0.015  # seconds

_ADVANCE = (
    tables.update()
    .where(tables.c.id == sql.bindparam("table"), tables.c.version == sql.bindparam("after"))
    .values(state=sql.bindparam("new_state"), version=tables.c.version + 1)
)

Entry = Finished | ChatLine | Night


class Overtaken(Exception):
    """Another server saved this table first."""


class Unreachable(Refused):
    """The database is away, or is refusing."""

    def __init__(self, message: str = "The server can't reach its database: try again") -> None:
        super().__init__("unavailable", message)


@dataclass(frozen=True, slots=True)
class Saved:
    version: int
    table: Table
    chat: list[ChatLine]


class _Fate(Enum):
    """Not an exception, which would hold its table's frames, and be held by them."""

    SAVED = auto()
    OVERTAKEN = auto()
    REFUSED = auto()


@dataclass(slots=True)
class _Save:
    table_id: str
    after: int | None  # None for a new table
    state: str
    rows: list[tuple[sql.Table, dict[str, object]]]
    done: asyncio.Future[_Fate]


def _row(table_id: str, entry: Entry) -> tuple[sql.Table, dict[str, object]]:
    row: dict[str, object] = {"table_id": table_id}
    match entry:
        case Finished(night, play, outcome):
            row |= {"number": play.number, "night": night}
            return hands, row | {"play": pack(play), "outcome": pack(outcome)}
        case ChatLine(number, name, text, lasting):
            return chat, row | {"number": number, "name": name, "text": text, "lasting": lasting}
        case Night(number):
            return nights, row | {"number": number, "night": pack(entry)}


class Store:
    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine
        self.is_shared = engine.name != "sqlite"  # other servers may be writing to it
        self._writer = ThreadPoolExecutor(1, "prial-writer")
        self._readers = ThreadPoolExecutor(_READERS, "prial-reader")
        self._overdue: list[Future[Any]] = []
        self._troubles: dict[str, str | None] = {}
        self._waiting: list[_Save] = []
        self._flushing: asyncio.Task[None] | None = None

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    def _report(self, what: str, trouble: str | None) -> None:
        """Log when trouble starts, changes and ends, but not at every retry."""
        if trouble != self._troubles.get(what):
            self._troubles[what] = trouble
            if trouble:
                log.error("The database refused %s: %s", what, trouble)
            else:
                log.info("The database takes %s again", what)

    # Writing

    async def create(self, table: Table) -> None:
        await self.save(table.id, None, pack_table(table), table.unsaved)

    async def save(
        self, table_id: str, after: int | None, state: str, entries: Sequence[Entry]
    ) -> None:
        """Returns once it is on disk.

        After Unreachable it may be there even so, and then the next save is Overtaken.
        """
        done = asyncio.get_running_loop().create_future()
        rows = [_row(table_id, entry) for entry in entries]
        self._waiting.append(_Save(table_id, after, state, rows, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        match await done:
            case _Fate.OVERTAKEN:
                raise Overtaken
            case _Fate.REFUSED:
                raise Unreachable("The server couldn't save that: check the table, and try again")

    async def delete(self, table_id: str) -> None:
        """The table, and every row that belongs to it."""

        def erase() -> None:
            with self._engine.begin() as connection:
                ours = tables.c.id == table_id
                # This waits for another server's save, and makes its next one fail.
                connection.execute(tables.update().where(ours).values(version=-1))
                for target in metadata.sorted_tables:
                    if "table_id" in target.c:
                        connection.execute(target.delete().where(target.c.table_id == table_id))
                connection.execute(tables.delete().where(ours))

        try:
            await asyncio.get_running_loop().run_in_executor(self._writer, erase)
        except SQLAlchemyError as error:
            self._report("writes", cause(error))
            raise Unreachable from None

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            overdue = loop.call_later(ANSWER_WITHIN, self._report, "writes", _NO_ANSWER)
            fates = await loop.run_in_executor(self._writer, self._commit, group)
            overdue.cancel()
            for save, fate in zip(group, fates, strict=True):
                if not save.done.cancelled():
                    save.done.set_result(fate)
            if group[1:]:
                await asyncio.sleep(min(_GATHER_EACH * (len(group) - 1), _GATHER_AT_MOST))
        self._flushing = None

    def _commit(self, group: list[_Save]) -> list[_Fate]:
        try:
            with self._engine.begin() as connection:
                _write(connection, group)
        except Overtaken:
            # Only a count came back, so find whose fault it was by trying each alone.
            return [self._commit([save])[0] for save in group] if group[1:] else [_Fate.OVERTAKEN]
        except SQLAlchemyError as error:
            self._report("writes", cause(error))
        except Exception as fault:
            log_fault("saving tables", fault)
        else:
            self._report("writes", None)
            return [_Fate.SAVED] * len(group)
        return [_Fate.REFUSED] * len(group)

    # Reading

    async def _rows(self, query: sql.Select[Any]) -> Sequence[sql.Row[Any]]:
        def fetch() -> Sequence[sql.Row[Any]]:
            with self._engine.connect() as connection:
                return connection.execute(query).all()

        self._overdue = [reading for reading in self._overdue if reading.running()]
        if len(self._overdue) == _READERS:
            raise Unreachable  # rather than queue without end behind them
        reading = self._readers.submit(fetch)
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                rows = await asyncio.wrap_future(reading)
        except SQLAlchemyError as error:
            self._report("reads", cause(error))
        except TimeoutError:
            self._overdue.append(reading)
            self._report("reads", _NO_ANSWER)
        else:
            self._report("reads", None)
            return rows
        raise Unreachable

    async def count_tables(self) -> int:
        return int((await self._rows(sql.select(sql.func.count()).select_from(tables)))[0][0])

    async def states(self, id_start: str) -> list[str]:
        """Of every table whose id starts so."""
        query = sql.select(tables.c.state).where(tables.c.id.startswith(id_start, autoescape=True))
        return [row.state for row in await self._rows(query)]

    async def version(self, table_id: str) -> int | None:
        rows = await self._rows(sql.select(tables.c.version).where(tables.c.id == table_id))
        return rows[0].version if rows else None

    async def _table_row(self, table_id: str) -> sql.Row[Any]:
        query = sql.select(tables).where(tables.c.id == table_id)
        if not (table_id.isalnum() and (rows := await self._rows(query))):
            raise Refused("not_found", "There is no such table: check the link")
        return rows[0]

    async def table(self, table_id: str) -> Table:
        row = await self._table_row(table_id)
        return await asyncio.to_thread(unpack_table, row.state)  # it replays the hand

    async def load(self, table_id: str) -> Saved:
        row = await self._table_row(table_id)
        said = sql.select(chat).where(chat.c.table_id == table_id).order_by(chat.c.number.desc())
        lines = reversed(await self._rows(said.limit(CHAT_KEPT)))
        table = await asyncio.to_thread(unpack_table, row.state)
        return Saved(row.version, table, [ChatLine(*line[1:]) for line in lines])

    # What may be long comes back packed, for the caller to unpack off the event loop.

    async def play(self, table_id: str, number: int) -> str | None:
        rows = await self._rows(_hands(table_id, hands.c.play).where(hands.c.number == number))
        return rows[0].play if rows else None

    async def plays(self, table_id: str, night: int) -> dict[int, str]:
        return await self._of_a_night(table_id, night, hands.c.play)

    async def outcomes(self, table_id: str, night: int) -> dict[int, str]:
        return await self._of_a_night(table_id, night, hands.c.outcome)

    async def _of_a_night(
        self, table_id: str, night: int, column: sql.Column[str]
    ) -> dict[int, str]:
        """A page at a time, so that other tables' reads can come between."""
        query = _hands(table_id, column).where(hands.c.night == night).order_by(hands.c.number)
        found: dict[int, str] = {}
        while True:
            after = next(reversed(found), 0)
            rows = await self._rows(query.where(hands.c.number > after).limit(_HANDS_A_READ))
            found.update((row.number, getattr(row, column.name)) for row in rows)
            if len(rows) < _HANDS_A_READ:
                return found

    async def nights(self, table_id: str, first: int, last: int) -> list[str]:
        query = sql.select(nights.c.night).where(nights.c.table_id == table_id)
        query = query.where(nights.c.number.between(first, last)).order_by(nights.c.number)
        return [row.night for row in await self._rows(query)]

    async def latest(
        self, table_id: str, before: int, count: int
    ) -> list[tuple[int, int, Outcome]]:
        """Finished hands, newest first: each one's number, night and outcome."""
        query = _hands(table_id, hands.c.outcome).where(hands.c.number < before)
        rows = await self._rows(query.order_by(hands.c.number.desc()).limit(count))
        return [(row.number, row.night, unpack_outcome(row.outcome)) for row in rows]


def _hands(table_id: str, column: sql.Column[Any]) -> sql.Select[Any]:
    return sql.select(hands.c.number, hands.c.night, column).where(hands.c.table_id == table_id)


def _write(connection: sql.Connection, group: list[_Save]) -> None:
    changes = []
    inserts: dict[sql.Table, list[dict[str, object]]] = defaultdict(list, {tables: []})
    # In order of id, so that two servers can't deadlock on each other's rows.
    for save in sorted(group, key=lambda save: save.table_id):
        if save.after is None:
            inserts[tables].append({"id": save.table_id, "version": 0, "state": save.state})
        else:
            changes.append({"table": save.table_id, "after": save.after, "new_state": save.state})
        for target, row in save.rows:
            inserts[target].append(row)
    if changes and connection.execute(_ADVANCE, changes).rowcount != len(changes):
        raise Overtaken
    for row in inserts.get(nights, ()):  # an earlier night comes again when its terms change
        this_night = nights.c.table_id == row["table_id"], nights.c.number == row["number"]
        connection.execute(nights.delete().where(*this_night))
    for target, rows in inserts.items():
        if rows:
            connection.execute(target.insert(), rows)
