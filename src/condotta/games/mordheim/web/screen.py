"""A campaign's page: the map for the draft and the declarations, then a sheet for each fight."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from condotta.club.models import Photo
from condotta.club.play import log
from condotta.games.mordheim.rosters.writing import as_listed
from condotta.games.mordheim.rules.fights.results import ReportFight, SettleFight
from condotta.games.mordheim.rules.fights.terms import StateWishes
from condotta.games.mordheim.rules.postbattle.captives import DealWithCaptive
from condotta.games.mordheim.rules.records import FightId, Report, Task
from condotta.games.mordheim.rules.setup import AreaId, CampaignSetup
from condotta.games.mordheim.rules.turn.awards import JudgeLastTask, JudgeTask
from condotta.games.mordheim.rules.turn.events import TurnBegan
from condotta.games.mordheim.rules.turn.organiser_events import FinaleAnnounced
from condotta.games.mordheim.rules.view import View
from condotta.games.mordheim.rules.warbands.kinds import KINDS
from condotta.games.mordheim.web import map_view, postbattle, warbands
from condotta.games.mordheim.web.areas import AreaPage
from condotta.games.mordheim.web.choices import campaign_card
from condotta.games.mordheim.web.fight_sheet import FightSheet
from condotta.kernel.engine.questions import Question
from condotta.kernel.values import Json, Seat, plain
from condotta.kernel.words import Phrase, Words, say
from condotta.web.game import score_graph
from condotta.web.game.log_items import LogItem
from condotta.web.game.question_cards import FEW, QuestionCard
from condotta.web.game.reports import Reports, dispute_to_settle
from condotta.web.game.screen import Screen
from condotta.web.setup.editor import backdrops


@dataclass
class ModellingTask:
    """A modelling task, with what the players have shown for it."""

    task: Task
    subject: str
    photos: list[Photo]
    judging: QuestionCard | None


def _fight_of(question: Question) -> FightId | None:
    return getattr(question.step, "fight", None)


def _urgency(question: Question) -> int:
    """What can be done here and now comes before what needs an evening at the table."""
    step = question.step
    if isinstance(step, DealWithCaptive):
        return -1  # Another player waits, and the captor's own sequence would hide it.
    if _fight_of(question) is None:
        return 0
    return 3 if isinstance(step, StateWishes) else 2 if isinstance(step, ReportFight) else 1


class CampaignScreen(Screen):
    template = "mordheim/game.html"
    setup: CampaignSetup
    view: View

    def standings_columns(self, seat: Seat) -> list[tuple[Phrase, Words]]:
        warband = self.view.warbands[seat]
        return [
            (say("Points from areas"), warband.score.areas),
            (say("Extra points"), warband.score.extra),
            (say("Warband"), KINDS[warband.kind].name),
            (say("Rating"), warband.rating),
            (say("Models"), warband.roster.model_count),
        ]

    def roster_of(self, seat: Seat) -> Mapping[str, Json]:
        warband = self.view.warbands[seat]
        return {"kind": warband.kind, "roster": plain(as_listed(warband.roster))}

    @property
    def date(self) -> Words:
        view = self.view
        if view.phase in ("muster", "draft"):
            return say("The muster") if view.phase == "muster" else say("The draft")
        if view.phase == "finale":
            return say("Finale")
        return say("Turn {turn} of {turns}", turn=view.turn, turns=view.options.turns)

    @property
    def order_title(self) -> Phrase:
        drafting = self.view.phase == "draft"
        return say("Order of the draft") if drafting else say("Order of declarations")

    @property
    def status(self) -> Phrase:
        """Eight names would take the map's room, and say no more than this."""
        if (
            self.main_question is None
            and len(self.sides) > FEW
            and set(self.awaited) == set(self.sides)
        ):
            return say("Waiting for all the warbands.")
        return super().status

    @cached_property
    def main_question(self) -> Question | None:
        blocking = (question for question in self.questions if question.blocking)
        return dispute_to_settle(self.questions) or min(blocking, key=_urgency, default=None)

    @cached_property
    def campaign_map(self) -> map_view.CampaignMap:
        return map_view.draw(self.setup, self.view, backdrops.in_play(self.visitor))

    @cached_property
    def cards(self) -> list[QuestionCard]:
        """Those that hold the game up, and belong to no fight."""
        owed = (q for q in self.questions if q.blocking and _fight_of(q) is None)
        return [self._card(question) for question in sorted(owed, key=_urgency)]

    @cached_property
    def organiser_cards(self) -> list[QuestionCard]:
        """What the organiser may do at any time."""
        optional = (q for q in self.questions if not q.blocking and _fight_of(q) is None)
        return [self._card(q) for q in optional if not isinstance(q.step, JudgeTask)]

    @cached_property
    def sheets(self) -> list[FightSheet]:
        return [self._sheet(key, self.questions) for key in self.view.fights]

    @cached_property
    def own_sheets(self) -> list[FightSheet]:
        """The fights that are the reader's business now, the most urgent first."""
        own = [
            sheet
            for sheet in self.sheets
            if sheet.fight.outcome is None and sheet.defender is not None
            if self.role.name in sheet.fight.sides or sheet.reports.versions
        ]
        for sheet in own:
            sheet.add_rolls(self._turn if sheet.fight.terms else [])
        urgent = self.main_question and _fight_of(self.main_question)
        return sorted(own, key=lambda sheet: sheet.key != urgent)

    @property
    def open_sheet(self) -> FightSheet | None:
        """Other business folds the sheets away, but for one that may be half filled in."""
        first = next(iter(self.own_sheets), None)
        return first if first and (first.reports.form or not self.cards) else None

    @property
    def needs_whole_page(self) -> bool:
        """Forms and sheets do. A choice on the map leaves the map in view."""
        return bool(self.own_sheets) or any(card.inputs or self.stages for card in self.cards)

    @cached_property
    def stages(self) -> list[tuple[Phrase, bool]]:
        """Those of a ledger's post-battle sequence, and whether each is the one in hand."""
        warband = self.view.warbands.get(self.role.name)
        if warband is None or warband.post_battle is None or warband.roster.depth == "light":
            return []
        # A captive's fate is part of its owner's sequence, and not of the captor's.
        steps = (card.question.step for card in self.cards)
        clauses = [step.clause for step in steps if not isinstance(step, DealWithCaptive)]
        return [(label, clause in clauses) for clause, label in postbattle.STAGES.items()]

    @cached_property
    def sequence(self) -> list[LogItem]:
        warband = self.view.warbands.get(self.role.name)
        if warband is None or warband.post_battle is None:
            return []
        return postbattle.sequence_log(self._turn, self.role.name)

    @cached_property
    def warbands(self) -> list[warbands.WarbandSheet]:
        return warbands.warband_sheets(self.view, self.standings)

    @property
    def graph(self) -> score_graph.Graph | None:
        turns = range(1, self.view.options.turns + 1)
        return score_graph.plot(self.view.history, [say("Draft"), *turns, say("End")], self.sides)

    @property
    def finale(self) -> Phrase | None:
        announced = self.view.finale.format != "none"
        return FinaleAnnounced(self.view.finale).sentence(self.setup) if announced else None

    @cached_property
    def modelling_tasks(self) -> list[ModellingTask]:
        photos = list(self.game.photos.defer("image")) if self.view.tasks else []
        judging = {q.step.turn: q for q in self.questions if isinstance(q.step, JudgeTask)}
        return [
            ModellingTask(
                task,
                subject := f"task-{task.turn}",
                [photo for photo in photos if photo.subject == subject],
                self._card(judging[task.turn]) if task.turn in judging else None,
            )
            for task in reversed(self.view.tasks)
        ]

    @property
    def task_to_judge(self) -> ModellingTask | None:
        """The one that the final count is waiting for the reader to judge."""
        step = self.main_question and self.main_question.step
        turn = step.turn if isinstance(step, JudgeLastTask) else None
        return next((each for each in self.modelling_tasks if each.task.turn == turn), None)

    @property
    def photo_subjects(self) -> list[str]:
        return [
            each.subject for each in self.modelling_tasks if self.me and each.task.done_by is None
        ]

    def area_page(self, area: AreaId) -> AreaPage:
        holder = self.sides.get(self.view.holders.get(area, ""))
        return AreaPage(self.setup.area[area], self.setup, holder, area in self.view.isolated)

    def extra_page(self, kind: str, key: str) -> dict[str, Any] | None:
        if kind == "area" and key in self.setup.area:
            return {"page": self.area_page(key)}
        if kind == "fight" and key in self.view.fights:
            sheet = self._sheet(key)
            sheet.add_rolls(self._turn)
            return {"sheet": sheet}
        return None

    def amendment_sheet(self, question: Question, report: Json) -> dict[str, Any] | None:
        if not isinstance(question.step, SettleFight):
            return None
        sheet = self._sheet(question.step.fight, [question])
        sheet.marked = msgspec.convert(report, Report)
        return {"template": "mordheim/fight/amending.html", "sheet": sheet}

    @cached_property
    def _turn(self) -> list[LogItem]:
        began = log.latest(self.game, TurnBegan)
        lines = log.visible_to(self.role).filter(void=False, id__gt=began.id if began else 0)
        return [item for part in self.log_sections(lines) for item in part.items]

    def _sheet(self, key: FightId, questions: Iterable[Question] = ()) -> FightSheet:
        fight = self.view.fights[key]
        declaring = self.view.phase == "declarations"
        asked = [question for question in questions if _fight_of(question) == key]
        reports = Reports(fight, asked, self.sides)
        sheet = FightSheet(
            key, fight, self.setup, self.sides, self.view.holders, declaring, reports
        )
        for question in asked:
            sheet.add_question(question, self.view)
        return sheet

    def _card(self, question: Question) -> QuestionCard:
        return campaign_card(question, self.setup, self.view)
