"""A table in memory. Changes queue on its lock, and each goes: check, apply, commit, then tell."""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from math import inf
from time import monotonic
from typing import Any, Protocol, TypeVar

from prial.errors import PrialError
from prial.room import commands, state, thinking
from prial.room.clock import Clock
from prial.room.messages import Messages
from prial.room.refusal import Refused, log, log_fault
from prial.room.state import Json
from prial.room.storage.store import CHAT_KEPT, Overtaken, Saved, Store, pack_table, unpack_table
from prial.room.table import hosting, keys, playing
from prial.room.table.model import ChatLine, Person, Table
from prial.room.table.obey import obey
from prial.room.workers import Worker

T = TypeVar("T")

MOST_LISTENERS = 100
_RETRY_AFTER = 1.0  # seconds, when the table's own move couldn't be saved
_QUIET_FOR = 2.0  # seconds, before a table asks whether another server has taken it over


class Listener(Protocol):
    """A connection. Neither method waits, so a slow client can't hold up its table."""

    token_digest: str | None

    def send(self, message: str) -> None: ...

    def close(self, why: Refused) -> None: ...


class LiveTable:
    def __init__(self, saved: Saved, store: Store, bots: Worker) -> None:
        self._store, self._bots = store, bots
        self._saved, self._version = saved.state, saved.version
        self._table = unpack_table(saved.state)
        self._chat = deque(saved.chat, maxlen=CHAT_KEPT)
        self._listeners: set[Listener] = set()
        self._lock = asyncio.Lock()
        self._clock = Clock()
        self._messages: Messages | None = None
        # Who each listener is. It is emptied whenever `_messages` is out of date.
        self._audience: dict[Listener, Person | None] = {}
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_due = inf
        self._chores: dict[str, asyncio.Task[None]] = {}
        self._host_missed: float | None = None
        self._bots_asked: float | None = None
        self.last_used = monotonic()
        self.closed = False

    @property
    def is_idle(self) -> bool:
        return not self._listeners and not self._lock.locked()

    async def is_current(self) -> bool:
        """False once another server has moved the table on."""
        async with self._lock:
            if not self.closed and await self._store.version(self._table.id) != self._version:
                self.close()
            self.last_used = monotonic()
            return not self.closed

    def close(self) -> None:
        """Leave memory. Anyone still connected is told to connect again."""
        self.closed = True
        for listener in self._listeners:
            listener.close(_moved())
        self._listeners.clear()
        if self._alarm:
            self._alarm.cancel()

    async def attach(self, listener: Listener) -> None:
        async with self._lock:
            self._check_open()
            keys.holder(self._table, listener.token_digest)
            # Counted for each token, so that a crowd of spectators can't keep a player out.
            alike = sum(other.token_digest == listener.token_digest for other in self._listeners)
            if alike >= MOST_LISTENERS:
                raise Refused("limit", f"A table takes {MOST_LISTENERS} connections of one kind")
            self._listeners.add(listener)
            self._tell(newcomer=listener)

    async def detach(self, listener: Listener) -> None:
        async with self._lock:
            self.last_used = monotonic()
            if listener in self._listeners:
                self._listeners.remove(listener)
                self._audience.pop(listener, None)
                digest = listener.token_digest
                if digest and all(other.token_digest != digest for other in self._listeners):
                    self._tell()

    async def command(self, listener: Listener, command: commands.Command) -> str | None:
        def carry_out(table: Table) -> str | None:
            person = self._sender(listener)
            is_late, prompt = self._clock.is_late(table, person), table.prompt
            code = obey(table, person, command)
            if is_late and (table.prompt != prompt or person not in playing.awaited(table)):
                self._clock.charge(person)
                self._audience = {}
            return code

        return await self.change(carry_out, is_move=isinstance(command, commands.MakeMove))

    async def advice(self, listener: Listener) -> Json:
        async with self._lock:
            person = self._sender(listener)
            if not state.has_coach(self._table):
                raise Refused("forbidden", "The coach is off at this table")
            asked = thinking.question(self._table, person)
        return await self._bots.run(thinking.coach, asked)

    async def change(self, edit: Callable[[Table], T], *, is_move: bool = False) -> T:
        """Make a change, or raise and leave the table as it was.

        `is_move` promises that `edit` only makes moves, so that they can be told the quick way.
        """
        async with self._lock:
            self._check_open()
            table = self._table
            hand = table.hands
            try:
                outcome = edit(table)
                playing.carry_on(table)
                packed = pack_table(table)
                if packed == self._saved:
                    return outcome
                await self._store.save(table.id, self._version, packed, table.unsaved)
            except Overtaken:
                log.warning("Table %.6s has been moved on by another server", table.id)
                self.close()
                raise _moved() from None
            except BaseException as fault:
                # Most refusals change nothing, and a reload would replay the hand for each.
                if not isinstance(fault, PrialError) or pack_table(table) != self._saved:
                    self._table = unpack_table(self._saved)
                    self._table.present, self._audience = table.present, {}
                raise
            self._saved = packed
            self._version += 1
            entries, table.unsaved = table.unsaved, []
            if is_move and table.hands == hand and not entries and self._audience:
                self._tell_of_move()
            else:
                news = [line for line in entries if isinstance(line, ChatLine)]
                self._chat += news
                self._tell(chat=news)
            return outcome

    def _check_open(self) -> None:
        if self.closed:
            raise _moved()

    def _sender(self, listener: Listener) -> Person:
        person = self._audience.get(listener) or keys.holder(self._table, listener.token_digest)
        if person is None:
            waiting = "Your seat is yours again from the next hand"
            raise Refused("forbidden", waiting if listener.token_digest else "Take a seat first")
        return person

    def _tell(self, chat: object = (), newcomer: Listener | None = None) -> None:
        if self.closed:
            return
        table, holders = self._table, keys.holders(self._table)
        for listener in [each for each in self._listeners if each.token_digest not in holders]:
            self._listeners.remove(listener)
            listener.close(keys.bad_token())
        present = keys.present(table, {listener.token_digest for listener in self._listeners})
        is_news = newcomer is None or present != table.present
        table.present = present
        self._clock.follow(table)
        self._audience = {listener: holders[listener.token_digest] for listener in self._listeners}
        self._messages = Messages(table, self._messages)
        public = self._messages.public(self._clock.describe())
        for listener, person in self._audience.items():
            if is_news or listener is newcomer:
                lines = list(self._chat) if listener is newcomer else chat
                listener.send(self._messages.whole(public, person, lines))
        self._plan()

    def _tell_of_move(self) -> None:
        """The usual case, made quick: the hand has moved on, and nothing else has changed."""
        if self._messages and not self.closed:
            self._clock.follow(self._table)
            public = self._messages.public(self._clock.describe())
            for listener, person in self._audience.items():
                listener.send(self._messages.whole(public, person, ()))
            self._plan()

    # What the table does by itself

    def _plan(self) -> None:
        table = self._table
        waits = [w for w in (self._clock.next_alarm(table), self._host_alarm()) if w is not None]
        if self._store.is_shared and self._listeners:
            waits.append(_QUIET_FOR)
        if (pause := self._bots_alarm()) is not None:
            if pause > 0:
                waits.append(pause)
            else:
                self._start("bots", self._play_bots)
        if waits:
            self._wake_within(max(0, min(waits)))

    def _wake_within(self, seconds: float) -> None:
        """An earlier alarm is left alone: it is harmless, and cheaper than one a move."""
        due = monotonic() + seconds
        if due < self._alarm_due:
            if self._alarm:
                self._alarm.cancel()
            self._alarm, self._alarm_due = (
                asyncio.get_running_loop().call_later(seconds, self._wake),
                due,
            )

    def _wake(self) -> None:
        self._alarm, self._alarm_due = None, inf
        self._start("clock", self._ring)

    def _host_alarm(self) -> float | None:
        heir = hosting.successor(self._table)
        if heir is None or heir.id == self._table.host:
            self._host_missed = None
            return 0 if heir else None
        self._host_missed = self._host_missed or monotonic()
        return self._host_missed + self._table.settings.host_timeout - monotonic()

    def _bots_alarm(self) -> float | None:
        if not self._bots_awaited():
            self._bots_asked = None
            return None
        self._bots_asked = self._bots_asked or monotonic()
        return self._bots_asked + self._table.settings.bot_delay - monotonic()

    def _bots_awaited(self) -> list[Person]:
        table = self._table
        if table.status != "playing" or not table.present:
            return []
        return [person for person in playing.awaited(table) if person.bot]

    def _start(self, name: str, chore: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def run() -> None:
            try:
                await chore()
            except Exception as fault:
                if not isinstance(fault, PrialError):
                    log_fault(f"table {self._table.id:.6} ran its {name}", fault)
                await asyncio.sleep(_RETRY_AFTER)
            async with self._lock:
                del self._chores[name]
                if not self.closed:
                    self._plan()

        if name not in self._chores:
            self._chores[name] = asyncio.create_task(run())

    async def _ring(self) -> None:
        def ring(table: Table) -> None:
            self._clock.ring(table)
            if (wait := self._host_alarm()) is not None and wait <= 0:
                hosting.pass_the_job(table)

        if not self._store.is_shared or await self.is_current():
            await self.change(ring)

    async def _play_bots(self) -> None:
        async with self._lock:
            questions = [thinking.question(self._table, bot) for bot in self._bots_awaited()]
        if questions and not self.closed:
            answers = await self._bots.run(thinking.decide, questions)
            self._bots_asked = None
            await self.change(
                lambda table: thinking.play_answers(table, questions, answers), is_move=True
            )


def _moved() -> Refused:
    return Refused("unavailable", "The table is being reloaded: connect again")
