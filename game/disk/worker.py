"""The one thread that waits for the disk, so that the game never does."""

import atexit
import logging
import threading
from collections import deque
from collections.abc import Callable

Job = Callable[[], None]


class Worker:
    """Runs jobs in order on one thread, and an idle job whenever no other is waiting."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._jobs: deque[Job] = deque()  # the first is the one being run
        self._idle_job: Job | None = None
        self._thread: threading.Thread | None = None
        self._closing = False

    def do(self, job: Job) -> None:
        """Queue a job, unless it is already the last in the queue."""
        with self._changed:
            if len(self._jobs) < 2 or self._jobs[-1] != job:
                self._jobs.append(job)
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="storage", daemon=True)
                self._thread.start()
                atexit.register(self.close)
            self._changed.notify_all()

    def later(self, idle_job: Job | None) -> None:
        """For a job or an idle job to call: do this once, when there is nothing else to do."""
        self._idle_job = idle_job

    def rest(self, seconds: float) -> bool:
        """Pause an idle job. Return False if it should make way for other work."""
        with self._changed:
            return not self._changed.wait_for(lambda: self._jobs or self._closing, seconds)

    def flush(self) -> None:
        """Wait for the jobs, but not for an idle job."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs)

    def close(self) -> None:
        """Finish the jobs and end the thread. Another job starts another."""
        with self._changed:
            thread = self._thread
            self._closing = thread is not None
            self._changed.notify_all()
        if thread:
            thread.join()
            atexit.unregister(self.close)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._closing or self._idle_job)
                is_job = bool(self._jobs)
                if is_job:
                    work = self._jobs[0]
                elif self._idle_job and not self._closing:
                    work, self._idle_job = self._idle_job, None
                else:
                    self._thread, self._closing = None, False
                    return
            try:
                work()
            except (
                Exception
            ):  # the thread must outlive a bug, or the table would wait for it for ever
                logging.getLogger("shliff_shloff").exception("Unexpected error while saving")
            if is_job:
                with self._changed:
                    self._jobs.popleft()
                    self._changed.notify_all()
