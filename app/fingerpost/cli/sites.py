"""`fingerpost status` and `fingerpost sites`."""

import click

from fingerpost.cli.common import confirm, database, name, print_table, yes_option


@click.command()
@click.option("--site", type=name, metavar="NAME", help="Only this site.")
def status(site: str | None) -> None:
    """Show each site, the health of its map, and what it needs next."""
    from fingerpost.service import sites
    from fingerpost.service.modelling import checkups

    db = database()
    for overview in sites.every(db, site):
        if checkups.claim(db, overview.name, rest_ms=0):  # There is traffic since the last check.
            from fingerpost.service.modelling import adapting

            adapting.check(db, overview.name)

    def next_step(site: sites.Overview) -> str | None:
        if site.active_model is None:
            return "train" if site.survey_scans else "survey, or import a survey"
        if site.needs_retraining:
            return "retrain: the survey has been corrected"
        return {"drifted": "adapt", "resurvey": "survey again"}.get(site.health)

    found = sites.every(db, site)
    print_table(
        ["Site", "Floors", "RPs", "Survey scans", "Model", "Health", "Next"],
        (
            [s.name, s.floors, s.rps, s.survey_scans, s.active_model, s.health, next_step(s)]
            for s in found
        ),
    )
    for overview in found:
        if overview.health in ("drifted", "resurvey"):
            advice = checkups.standing(db, overview.name).health.advice
            click.echo(f"\n{overview.name}: {advice} `fingerpost health` has the details.")


@click.group()
def sites() -> None:
    """Remove a site. `status` lists them, and a command that adds to a new one makes it."""


@sites.command()
@click.argument("site", type=name)
@yes_option
def remove(site: str, yes: bool) -> None:
    """Erase a site with its survey, models, keys and log."""
    from fingerpost.service import sites

    db = database()
    [found] = sites.every(db, site)
    holding = f"its {found.survey_scans} survey scans, its models, its keys and its log"
    confirm(f"Erase the site {site!r} with {holding}? This cannot be undone.", yes)
    sites.remove(db, site)
    click.echo(f"Erased the site {site!r}.")
