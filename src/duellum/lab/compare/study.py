"""A plan, its games and their tally: all that a comparison or a sweep needs to report."""

from collections.abc import Sequence

from duellum.lab.compare.experiments import Experiment
from duellum.lab.compare.figures import Comparison, Edit, Kind, Measure, Setting, Sweep, SweepPoint
from duellum.lab.compare.job import PairedGames
from duellum.lab.compare.sweep import SweptNumber
from duellum.lab.compare.tally import Tally
from duellum.lab.compare.verdict import comparison_verdict, sweep_verdict


class Study:
    def __init__(
        self, experiment: Experiment, bots: tuple[str, str], seed: int, keep_records: bool = False
    ) -> None:
        plan, self._subject = experiment
        self.job = PairedGames(
            versions=plan.versions,
            schedule=plan.schedule,
            bots=bots,
            seed=seed,
            keep_records=keep_records,
            with_usage=bool(plan.carriers),
        )
        self.tally = Tally(self.job, plan.carriers)
        self._notes = plan.notes

    def result(self) -> Comparison | Sweep:
        """From the games so far."""
        subject = self._subject
        return (
            self._sweep(subject) if isinstance(subject, SweptNumber) else self._comparison(*subject)
        )

    def _comparison(self, kind: Kind, edits: Sequence[Edit]) -> Comparison:
        differences = tuple(self.tally.differences(1, self.tally.count_figures(1)))
        verdict = comparison_verdict(differences, self.job.bots)
        if not edits:
            verdict = ("Nothing that bears on play differs between the two versions.", *verdict)
        before, after = (version.label for version in self.job.versions)
        return Comparison(self._setting(), kind, before, after, tuple(edits), verdict, differences)

    def _sweep(self, swept: SweptNumber) -> Sweep:
        measures = Measure.CARD_HELD, Measure.CARD_DRAWN
        tests = len(measures) * (len(swept.values) - 1)
        points = []
        for version, value in enumerate(swept.values):
            found = {each.measure: each for each in self.tally.differences(version, tests)}
            points.append(SweepPoint(value, found.get(measures[0]), found.get(measures[1])))
        points.sort(key=lambda point: point.value)
        card, field, present = swept.card.name, swept.field, swept.present
        verdict = sweep_verdict(card, field, present, points, self.job.bots)
        return Sweep(self._setting(), card, field, present, verdict, tuple(points))

    def _setting(self) -> Setting:
        job, first = self.job, self.job.versions[0]
        return Setting(
            rules=first.rules.name,
            house=dict(first.house),
            bots=job.bots,
            seed=job.seed,
            decks=tuple(dict.fromkeys(each.name for matchup in job.schedule for each in matchup)),
            matchups=len(job.schedule),
            pairs=self.tally.pairs,
            dropped=self.tally.dropped,
            notes=self._notes,
        )
