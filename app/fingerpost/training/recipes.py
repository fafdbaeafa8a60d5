"""The way in to training."""

import numpy as np

from fingerpost.errors import FingerpostError
from fingerpost.positioning.model_file import ModelFile
from fingerpost.radio.readings import clean
from fingerpost.radio.survey import Survey
from fingerpost.training.settings import Progress, Settings


def train(survey: Survey, settings: Settings, progress: Progress) -> ModelFile:
    survey = survey.subset(np.flatnonzero(clean([s.readings for s in survey.scans]).counts()))
    if len(survey.places) < 2:
        raise FingerpostError(
            f"training needs scans at two RPs or more, and this site has {len(survey.places)}; "
            "add some with `fingerpost import` or the app"
        )
    # Imported only now, since TensorFlow takes seconds to load.
    from fingerpost.training.default_recipe import train_default
    from fingerpost.training.paper_recipe import train_paper

    recipe = train_default if settings.recipe == "default" else train_paper
    return recipe(survey, settings, progress)
