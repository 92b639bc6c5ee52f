"""Shows a run's events while it works: progress on standard error, notices on standard output."""

import signal
import sys
import time

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TaskID, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bars
from typer import Exit

from contractiq_eval.core.events import Notice, Progress, Remark, ResultT, Run
from contractiq_eval.core.report import Block, Note
from contractiq_eval.reports.terminal import new_console, show_block

_REDRAW_SECONDS = 0.1
_PLAIN_LINE_SECONDS = 5.0


class _Meter:
    """A bar on a terminal; a line every few seconds anywhere else. It starts no thread, so that forking stays safe."""

    def __init__(self, console: Console) -> None:
        self._console = console
        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
        self._bars = Bars(
            *columns, console=console, auto_refresh=False, transient=True, redirect_stdout=False, redirect_stderr=False
        )
        self._task: tuple[str, TaskID] | None = None
        self._shown_at = time.monotonic()

    def update(self, progress: Progress) -> None:
        is_live = self._console.is_interactive and not self._console.no_color
        if time.monotonic() - self._shown_at < (_REDRAW_SECONDS if is_live else _PLAIN_LINE_SECONDS):
            return
        self._shown_at = time.monotonic()
        if not is_live:
            self._console.print(
                f"{progress.task}: {progress.done}" + (f" of {progress.total}" if progress.total else "")
            )
            return
        if self._task is None or self._task[0] != progress.task:
            if self._task is not None:
                self._bars.remove_task(self._task[1])
            self._task = progress.task, self._bars.add_task(progress.task, total=progress.total)
        self._bars.start()
        self._bars.update(self._task[1], completed=progress.done, total=progress.total, refresh=True)

    def clear(self) -> None:
        if self._bars.live.is_started:
            self._bars.stop()


def _worded(notice: Notice) -> Block | None:
    if isinstance(notice, Remark):
        return Note(notice.text)
    from contractiq_eval.reports.notices import worded  # It imports the whole engine.

    return worded(notice)


def say(text: str, *, stderr: bool = False) -> None:
    if text:
        show_block(new_console(stderr=stderr), Note(text))


def follow(run: Run[ResultT], *, stderr: bool = False) -> ResultT:
    """Drive a run to its result. With `stderr`, standard output is left to the command's data."""
    console, meter = new_console(stderr=stderr), _Meter(new_console(stderr=True))
    # A CI server cancels a job with SIGTERM, which should keep as much as Ctrl-C does.
    on_sigterm = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        event = next(run)
        while True:
            try:
                if isinstance(event, Notice):
                    if block := _worded(event):
                        meter.clear()
                        show_block(console, block)
                else:
                    meter.update(event)
            except KeyboardInterrupt as interrupt:
                event = run.throw(interrupt)
            else:
                event = next(run)
    except StopIteration as stop:
        result: ResultT = stop.value
        return result
    except KeyboardInterrupt as interrupt:
        meter.clear()
        print("Interrupted, so no report was written.", *getattr(interrupt, "__notes__", ()), file=sys.stderr)
        raise Exit(1) from None
    finally:
        meter.clear()
        run.close()
        signal.signal(signal.SIGTERM, on_sigterm)
