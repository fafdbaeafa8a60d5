"""The way in: a survey and some traffic, to a verdict and a patch."""

from collections.abc import Sequence

import numpy as np

from fingerpost.drift import remedies
from fingerpost.drift.assessment import Assessment
from fingerpost.drift.diagnosis import diagnose
from fingerpost.drift.patch import Ids, Patch
from fingerpost.drift.reference import Reference
from fingerpost.drift.traffic import Traffic
from fingerpost.radio.scan import Scan
from fingerpost.radio.survey import Survey


class Review:
    """`labelled` scans count as traffic whose place is known. There must be some scan."""

    def __init__(
        self, reference: Reference, scans: Sequence[Scan], labelled: Survey | None = None
    ) -> None:
        known = np.full(len(scans), -1)
        if labelled:
            scans = [*scans, *labelled.scans]
            known = np.append(known, reference.anchors_near(labelled.places)[labelled.place])
        self.diagnosis = diagnose(reference, Traffic.of(scans, known, reference))
        self._remedies = remedies.prescribe(self.diagnosis)
        assessment = Assessment(self.diagnosis, self._remedies)
        self.health = assessment.health()
        self.matters = assessment.matters()

    def patch(self) -> Patch:
        """What to add to the patch that the reference was made with."""
        return remedies.patch(self.diagnosis, self._remedies)

    def since_ms(self) -> int:
        """From when the patch holds true; 0 if the scans have no times."""
        cure, diagnosis = self._remedies, self.diagnosis
        first = diagnosis.since[cure.retired | cure.copied | cure.mapped].max(initial=0)
        return diagnosis.traffic.scans[first].time_ms or 0

    def unplaced(self) -> Ids:
        """The APs that the patch leaves with no readings in the survey, however seldom heard."""
        cure, diagnosis = self._remedies, self.diagnosis
        lacking = cure.retired | ~diagnosis.surveyed
        return diagnosis.traffic.bssids[lacking & ~cure.copied & ~cure.mapped]
