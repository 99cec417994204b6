"""Follow background work, and cancel it."""

from typing import Any

from duellum.server.protocol.jobs import JobState
from duellum.server.routes.base import Caller, Server, new_router

router = new_router("Background jobs")


@router.get("/errands/{job_id}")
async def follow_job(job_id: str, caller: Caller, server: Server) -> JobState[Any]:
    return server.jobs.find(caller.id, job_id).describe()


@router.delete("/errands/{job_id}")
async def cancel_job(job_id: str, caller: Caller, server: Server) -> JobState[Any]:
    job = server.jobs.find(caller.id, job_id)
    job.cancel()
    return job.describe()
