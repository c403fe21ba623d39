"""A referee who follows its own stream: a prompt one, a silent one, or one who pauses the match."""

import asyncio

from drill.clients.table import Table
from drill.logs import Json

MANNERS = ("prompt", "silent", "pausing")


def verdict_on(table: Table, accusation: Json) -> Json:
    verdict = table.chance.choice(("caught", "wrong"))
    return {"type": "verdict", "accusation": accusation["id"], "verdict": verdict}


async def referee(table: Table, events: asyncio.Queue[Json]) -> None:
    manner = table.chance.choice(MANNERS)
    while (event := await events.get())["type"] != "match_finished":
        if manner == "silent":
            continue
        is_accusation = event["type"] == "accusation_raised"
        # At other times too, so that a turn's timer and the sand are stopped as well.
        if pauses := manner == "pausing" and table.dawdles(0.7 if is_accusation else 0.03):
            await table.move("referee", {"type": "pause"})
            await table.think(slowness=3)
        if is_accusation:
            await table.think(slowness=2)  # Now and then for too long.
            await table.move("referee", verdict_on(table, event["data"]))
        if pauses:
            await table.move("referee", {"type": "resume"})
