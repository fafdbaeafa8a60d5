"""The way in to training."""

import numpy as np

from fingerpost.errors import FingerpostError
from fingerpost.positioning.manifest import MAX_OUTPUTS, MAX_PLACES
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.survey import Survey
from fingerpost.training.fusing import with_fusion
from fingerpost.training.settings import Progress, Settings
from fingerpost.training.walks import walks_of, where_heard


def train(survey: Survey, settings: Settings, progress: Progress) -> ModelFile:
    walks = walks_of(survey)
    survey = where_heard(survey, walks).heard()
    if len(survey.places) < 2:
        raise FingerpostError(
            f"training needs scans at two RPs or more, and this site has {len(survey.places)}; "
            "add some with `fingerpost import` or the app"
        )
    # Only the default recipe can merge close RPs into one output, and rooms are never close.
    unmerged = [p for p in survey.places if p.x is None or settings.recipe != "default"]
    if len(survey.places) > MAX_PLACES or len(unmerged) > MAX_OUTPUTS // 2:
        raise FingerpostError(
            f"this site has {len(survey.places)} RPs; a model holds {MAX_PLACES} with coordinates "
            f"and the default recipe, or else {MAX_OUTPUTS // 2}, so divide it into several sites"
        )
    # Imported only now, since TensorFlow takes seconds to load.
    from fingerpost.training.default_recipe import train_default
    from fingerpost.training.paper_recipe import train_paper

    if settings.recipe == "default":
        model, trials = train_default(survey, walks, settings, progress)
    else:
        model, trials = train_paper(survey, settings, progress), []
    model = with_fusion(model, survey, walks, trials)
    dated = model.manifest.provenance.model_copy(update={"surveyed_ms": _surveyed_ms(survey)})
    return model.with_facts(provenance=dated)


def _surveyed_ms(survey: Survey) -> int | None:
    """When the typical RP was last surveyed."""
    newest_ms = np.full(len(survey.places), np.nan)
    np.fmax.at(newest_ms, survey.place, np.array([s.time_ms for s in survey.scans], float))
    return None if np.isnan(newest_ms).all() else int(np.nanmedian(newest_ms))
