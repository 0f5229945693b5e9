"""Renaming a profile, merging it into another, and deleting it."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import Rect

from game.play.seats import name_key

from ...kit.colours import DANGER
from ...kit.context import Context
from ...kit.pen import Pen
from ...kit.rects import columns, grid
from ...kit.style import BODY, LABEL
from ...kit.text.words import say, shown_name
from ...kit.widgets.buttons import Button
from ...kit.widgets.paged import Paged
from ...stage.routes import YES, ToNaming, ToQuestion
from ...stage.scene import Leave, Pop, Push

PER_PAGE = 8


class ProfileEditing(Paged):
    """It closes with the person's new name, with "" if they were deleted, or else with None."""

    def __init__(self, context: Context, name: str) -> None:
        super().__init__(context)
        self._name = name
        self._on_answer: Callable[[str], None] = self._change
        self._done: Pop | None = None
        context.store.look_for_games()
        context.progress.refresh()
        context.descent.refresh()
        self._others = self._other_names()

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self._others) / PER_PAGE))

    def update(self, dt: float) -> Leave | None:
        self._others = self._other_names()
        self.page = min(self.page, self.pages - 1)
        return self._done or super().update(dt)

    def buttons(self) -> list[Button]:
        if self._done or not self.context.progress.loaded:  # nobody can tell which names are free
            return self.paging()
        top, _, names = self._areas()
        gap = self.context.style.px(1.4)
        rename, delete = columns(top, 2, gap)
        ask_to_delete = partial(self._ask, "delete", None)
        buttons = [
            Button("rename", rename, say("player.rename"), self._type_name),
            Button("delete", delete, say("delete.action"), ask_to_delete, colour=DANGER),
        ]
        others, boxes = self._others[self.page * PER_PAGE :], grid(names, 2, PER_PAGE // 2, gap)
        for index, (other, box) in enumerate(zip(others, boxes, strict=False)):
            merge = partial(self._ask, "merge", other)
            button = Button(f"merge{index}", box, shown_name(other), merge, size=BODY)
            button.spoken = say("merge.question", name=shown_name(self._name), other=button.label)
            buttons.append(button)
        return buttons + self.paging()

    def paint(self, pen: Pen) -> None:
        self.title(pen, shown_name(self._name))
        _, about, _ = self._areas()
        if not self.context.progress.loaded:
            pen.text(say("replay.waiting"), about, LABEL, outlined=True)
        elif self._others:
            pen.text(say("merge.about"), about, LABEL, outlined=True)

    def resume(self, answer: str | None) -> None:
        if answer:
            self._on_answer(answer)

    def _areas(self) -> tuple[Rect, Rect, Rect]:
        area = self.context.style.area
        if self.context.style.portrait:
            return area(8, 16, 84, 7), area(8, 29, 84, 8), area(8, 39, 84, 28)
        return area(18, 18, 64, 10), area(10, 33, 80, 8), area(18, 43, 64, 40)

    def _other_names(self) -> list[str]:
        own = name_key(self._name)
        return [name for name in self.context.known_names() if name_key(name) != own]

    def _type_name(self) -> Leave:
        self._on_answer = self._change
        return Push(ToNaming(self._name, self.context.names_taken(besides=self._name)))

    def _ask(self, words: str, new: str | None) -> Leave:
        self._on_answer = lambda answer: self._change(new) if answer == YES else None
        names = {"name": shown_name(self._name), "other": shown_name(new or "")}
        has_two_runs = new and all(self.context.descent.of(n).unfinished for n in (self._name, new))
        return Push(ToQuestion(words, names, say("merge.two_runs") if has_two_runs else ""))

    def _change(self, new: str | None) -> None:
        if new != self._name:
            self.context.rename(self._name, new)
            self._done = Pop(new or "")
