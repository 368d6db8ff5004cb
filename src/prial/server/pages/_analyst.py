"""The worker process that does the pages' slow sums. No table depends on it."""

from typing import Annotated

from fastapi import Depends, Request

from prial.room.live.workers import Worker


async def _analyst(request: Request) -> Worker:
    worker: Worker = request.app.state.analyst
    return worker


Analyst = Annotated[Worker, Depends(_analyst)]
