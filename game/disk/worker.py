"""The one thread that waits for the disk, so that the screen never does."""

import atexit
import threading
import time
from collections import deque
from collections.abc import Callable

Job = Callable[[], object]

FIRST_RETRY, LONGEST_RETRY = 1.0, 30.0  # seconds until failed jobs run again; the wait doubles
REST = 0.004  # seconds before each idle job, which leave the screen time to draw
CLOSING_TIME = 7.0  # seconds that `close` gives the disk
TRIES_AT_CLOSE = 2


class Worker:
    """Runs jobs one at a time. A job must be safe to run again, because one that fails is.

    What a job raises goes to `on_error`. After an `OSError` the job is retried until it works.
    Any other error is a bug, so that job runs again only when it is asked for, and at `close`.
    Without `background` there is no thread: `do` runs the job itself, and raises its bugs.
    """

    def __init__(self, on_error: Callable[[Exception], None], background: bool = True) -> None:
        self._on_error = on_error
        self._background = background
        self._changed = threading.Condition()  # guards all that follows
        self._jobs: deque[Job] = deque()
        self._idle_jobs: deque[Job] = deque()
        self._running: Job | None = None
        self._running_idle_job = False
        self._failed: dict[Job, Exception] = {}
        self._failed_in_this_run: set[Job] = set()
        self._retry_at: float | None = None
        self._retry_delay = FIRST_RETRY
        self._progress_at = 0.0
        self._thread: threading.Thread | None = None
        self._closing = False

    def do(self, job: Job, urgent: bool = False) -> None:
        """Queue a job, unless it is waiting already. An `urgent` one goes to the front."""
        if not self._background:
            self._run(job)
            return
        with self._changed:
            if job not in self._jobs:
                self._jobs.insert(0 if urgent else len(self._jobs), job)
            if self._thread is None:
                self._thread = threading.Thread(target=self._serve, name="storage", daemon=True)
                self._thread.start()
                atexit.register(self.close)
            self._changed.notify_all()

    def when_idle(self, job: Job) -> None:
        """For a job to call: do one more piece of some long work once nothing else is waiting."""
        with self._changed:
            if job not in self._idle_jobs:
                self._idle_jobs.append(job)

    def failed(self, job: Job, error: Exception) -> None:
        """Treat `job` as if it had raised `error`. For a job that goes on after a failure."""
        with self._changed:
            self._failed[job] = error
            self._failed_in_this_run.add(job)
            if isinstance(error, OSError) and self._retry_at is None:
                self._retry_at = time.monotonic() + self._retry_delay
        self._on_error(error)

    @property
    def is_behind(self) -> bool:
        """Whether some job has failed, and has not worked since."""
        return bool(self._failed)

    @property
    def is_resting(self) -> bool:
        """Whether no job is running or queued."""
        return self._running is None and not self._jobs

    def note_progress(self) -> None:
        """For a long job to call whenever the disk has answered."""
        self._progress_at = time.monotonic()

    def seconds_stalled(self) -> float:
        """Return how long the running job has been waiting for the disk to answer."""
        return time.monotonic() - self._progress_at if self._running else 0.0

    def flush(self) -> None:
        """Wait until every queued job has run. Idle jobs and later retries are not waited for."""
        with self._changed:
            self._changed.wait_for(self._is_done)

    def close(self) -> bool:
        """Finish the jobs, retry those that failed, and end the thread. A new job starts another.

        Returns whether all was done. It gives up after `CLOSING_TIME`, as a disk can hang for ever.
        """
        if not self._background:
            for job in list(self._failed):
                self._run(job)
        with self._changed:
            if self._closing:  # an earlier call gave up, and the disk has still not answered
                return False
            thread = self._thread
            self._closing = thread is not None
            self._changed.notify_all()
        if thread:
            thread.join(CLOSING_TIME)
            atexit.unregister(self.close)
        return self._is_done() and not self._failed

    def _is_done(self) -> bool:
        return not self._jobs and (self._running is None or self._running_idle_job)

    def _serve(self) -> None:
        tries_left = TRIES_AT_CLOSE
        while True:
            with self._changed:
                self._running = None
                self._changed.notify_all()
                job = self._wait_for_job()
                if job is None and self._failed and tries_left:
                    tries_left -= 1
                    self._jobs.extend(self._failed)
                    continue
                if job is None:
                    self._thread, self._closing = None, False
                    return
                self.note_progress()
                self._running = job
            self._run(job)

    def _wait_for_job(self) -> Job | None:
        """Return the next job to run, or None when the queue is empty and it is time to close."""
        self._running_idle_job = False
        while True:
            self._queue_retries()
            if self._jobs:
                return self._jobs.popleft()
            if self._closing:
                return None
            if not self._idle_jobs:
                due = self._retry_at
                self._changed.wait(None if due is None else due - time.monotonic())
            elif not self._changed.wait(REST):
                self._running_idle_job = True
                return self._idle_jobs.popleft()

    def _queue_retries(self) -> None:
        if not self._failed:
            self._retry_at, self._retry_delay = None, FIRST_RETRY
        if self._retry_at is None or time.monotonic() < self._retry_at:
            return
        self._retry_at, self._retry_delay = None, min(2 * self._retry_delay, LONGEST_RETRY)
        for job, error in self._failed.items():
            if isinstance(error, OSError) and job not in self._jobs:
                self._jobs.append(job)

    def _run(self, job: Job) -> None:
        self._failed_in_this_run.clear()
        try:
            job()
        except Exception as error:
            if not (self._background or isinstance(error, OSError)):
                raise
            self.failed(job, error)
        with self._changed:
            if job not in self._failed_in_this_run:
                self._failed.pop(job, None)
