"""Printing results in the form that the docs hold them."""

from collections.abc import Iterable


def show(title: str, rows: Iterable[dict[str, object]]) -> None:
    """A Markdown table. The first row names the columns, and later ones may leave some out."""
    first, *others = rows
    lines = [list(first), ["---"] * len(first)]
    lines += [[row.get(column, "") for column in first] for row in (first, *others)]
    table = "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)
    print(f"{title}\n\n{table.replace('  ', ' ')}\n", flush=True)
