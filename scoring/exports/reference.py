"""Writes the page on the exports' columns from what the API serves."""

from scoring.exports.schema import ExportColumn, ExportSchema, ExportTable

_PAGE = """# Columns of the exports
{notice}

[Exports](../exports.md) says how to get these tables, and `GET exports/` gives them to programs.
A column keeps its name, kind and place, and new ones come at the end. A kind with `?` can be null.
A *secret* column is null until the match has ended, unless its meaning says otherwise.

Join people by their user's id, as names repeat and change. It is null for an added bot, a seat that
was entered by name, and a deleted user. Within a match, join by `match_id` and the seat, which
counts from 0.
{of_matches}
## Who made a move
| value | maker |
|---|---|
| `person` | The seat's player, or a program with their token. Also when the move took the seat \
back from a stand-in |
| `stand_in` | A [bot](../bots.md) in the seat of a player who had left or stopped responding |
| `bot` | A bot that the host or the queue added |
| `timer` | The rules, when a deadline ran out |
| `table` | Physical cards: the table reported it for the seat. The makers of a turn's single \
moves are null |

An upgrade works these out for earlier matches, from their events. The maker stays null for the move
that ended such a match if its seat had a stand-in, as the player may have made it.

## A tournament's tables
`GET tournaments/exports/` gives these to programs.
{of_tournaments}"""


def page(notice: str, of_matches: ExportSchema, of_tournaments: ExportSchema) -> str:
    return _PAGE.format(
        notice=notice,
        of_matches="".join(_section("##", table) for table in of_matches.tables),
        of_tournaments="".join(_section("###", table) for table in of_tournaments.tables),
    )


def _section(level: str, table: ExportTable) -> str:
    head = f"\n{level} `{table.name}`\n{table.meaning}\n\n"
    return head + "| column | kind | meaning |\n|---|---|---|\n" + "".join(map(_row, table.columns))


def _row(column: ExportColumn) -> str:
    kind = f"{column.kind}{'?' if column.nullable else ''}"
    items = f" (list of {column.items})" if column.items else ""
    secret = "*Secret.* " if column.secret else ""
    return f"| `{column.name}` | {kind}{items} | {secret}{column.meaning} |\n"
