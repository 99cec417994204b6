"""Reviews as background work. The latest are kept, since a record's review never changes."""

import hashlib
from collections.abc import Iterator
from functools import partial

from cachetools import LRUCache

from duellum.api.record import Record
from duellum.errors import DuellumError
from duellum.lab.review.game import Review
from duellum.server.protocol.jobs import GameReview, JobState
from duellum.server.settings import Limits
from duellum.server.workers.jobs import BackgroundJob, JobQueue, Progress, Throttle


class Reviews:
    def __init__(self, jobs: JobQueue, limits: Limits) -> None:
        self._jobs = jobs
        self._limits = limits
        self._latest: LRUCache[bytes, BackgroundJob] = LRUCache(limits.reviews_kept)  # By digest.

    def start(self, owner: str, record_json: str) -> JobState[GameReview]:
        """The state of a job, which is done already if this record was lately reviewed."""
        digest = hashlib.sha256(record_json.encode()).digest()
        job = self._latest.get(digest)
        if job is None or not _serves(job, owner):
            limits = self._limits
            work = partial(_review, record_json, limits.review_sims, limits.review_moves)
            job = self._latest[digest] = self._jobs.start(owner, work)
        return job.describe()


def _serves(job: BackgroundJob, owner: str) -> bool:
    """Only its owner can follow one that is under way, as after a refresh."""
    return job.status == "done" or (job.owner == owner and not job.has_ended)


def _review(record_json: str, sims: int, most_moves: int) -> Iterator[Progress]:
    record = Record.from_json(record_json)
    total = len(record.moves)
    if total > most_moves:
        raise DuellumError(
            f"A review here takes at most {most_moves:,} moves, and this game has {total:,}."
            " Download it, and run duellum review."
        )
    review = Review(record, sims)
    throttle = Throttle()
    for done in review.work():
        if throttle.is_due():
            yield Progress(done, total, review.to_json())
    yield Progress(total, total, review.to_json())
