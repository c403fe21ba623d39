"""What the tables and their columns mean, for `GET exports/` and the reference page."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Meaning:
    table: str
    columns: dict[str, str]


_REVISION = "1 as played, and one more for each adjustment or voiding. Null without a result"
_STATUS = "`lobby`, `playing`, `finished`, `abandoned` or `void`"
_UPDATED_AT = "When the match last changed"
_MAKERS = "`person`, `stand_in`, `bot`, `timer` or `table`"
_READERS = (
    "Only for the parties, the referee who gave the verdict and, once the match has ended, an "
    "export of everything"
)

_MATCH = {"match_id": "The match", "game": "Such as `moth`", "result_revision": _REVISION}
_OF_MATCH = {**_MATCH, "match_status": _STATUS, "match_updated_at": _UPDATED_AT}
_VERDICTS = {
    "accusation_id": "The accusation",
    "turn": "The number of the turn or round",
    "first_verdict": "As given in play: `pending`, `caught`, `wrong` or `lapsed`",
    "final_verdict": "The first verdict, unless a ruling overturned it",
}


def _person(who: str, prefix: str = "") -> dict[str, str]:
    return {
        f"{prefix}seat": f"The seat of {who}",
        f"{prefix}name": "The name in that seat",
        f"{prefix}user_id": f"The user id of {who}",
    }


MEANINGS = {
    "matches": Meaning(
        "A row for each match.",
        {
            **_MATCH,
            "status": _STATUS,
            "updated_at": _UPDATED_AT,
            "rated": "It counts for ratings once it is `finished`",
            "cards": "`virtual` or `physical`",
            "judge": "Who judges accusations: `server`, `table` or `referee`",
            "created_at": "When its lobby opened",
            "started_at": "When play began",
            "ended_at": "When it ended",
            "players": "The names, by seat",
            "user_ids": "The users, by seat. Null for a seat that has none",
            "scores": "The points, by seat, in the latest revision. Null unless `finished`",
            "winners": "The winning seats, in the latest revision. Null unless `finished`",
            "options": "The game's options",
            "tournament_id": "Null outside a tournament",
            "tournament_round": "Its round in the tournament",
            "tournament_table": "Its table. One that was opened again has several matches",
            "party_id": "Null outside a party",
            "ranked": "It counts on the ranked ladder too",
        },
    ),
    "seats": Meaning(
        "A row for each player of a match.",
        {
            **_OF_MATCH,
            **_person("the player"),
            "started_at": "The match's start",
            "score": "In the latest revision. Null unless the match is `finished`",
            "won": "In the latest revision. Null unless the match is `finished`",
            "first_score": "As played, before any ruling",
            "left_at": "When the player left the match in play, unless they came back",
            "bot": "A bot has the seat: one that the host added or, with a `user_id`, a stand-in",
        },
    ),
    "turns": Meaning(
        "A row for each finished turn of Moth or round of Banana. What a game lacks, or a physical "
        "table did not report, is null.",
        {
            **_OF_MATCH,
            **_person("the active player or the doctor"),
            "turn": "Its number, from 1",
            "started_at": "When it began",
            "ended_at": "When it ended",
            "points": "What that seat earned. Secret only in Moth",
            "team_points": "Banana: what the patients earned. Shown during play too",
            "deal": "Moth: the deal's number",
            "card": "Moth: the value laid",
            "face_up": "Moth: the card was laid face up",
            "loudness": "Moth: of the rustle, if there was one",
            "reach": "Moth: `steal`, `feint` or null",
            "stolen_count": "Moth: the cards stolen",
            "nectar_count": "Moth: the cards taken as nectar",
            "caught": "Moth: the player was caught, by the first verdict",
            "played_by": "Who made the moves in the next four columns, and the doctor's guesses: "
            f"{_MAKERS}, or `mixed` for several. Penalties and a doctor's other moves don't count",
            "laid_by": "Moth: who laid the card",
            "reached_by": "Moth: who stole or feinted, if anyone did",
            "announced_by": "Moth: who announced. Null in a turn that was caught",
            "flipped_by": "Banana: who flipped the hourglass",
        },
    ),
    "guesses": Meaning(
        "A row for each card that lay before a patient when a round of Banana ended.",
        {
            **_OF_MATCH,
            **_person("the guesser", "guesser_"),
            **_person("the patient", "target_"),
            "turn": "The round's number",
            "by_doctor": "The guesser is the doctor",
            "number": "The number guessed",
            "symptom": "The true number",
            "picture": "The id of the true symptom's picture",
            "correct": "The guess was right",
            "points": "What it earned",
            "made_by": f"Who last placed the card: {_MAKERS}",
        },
    ),
    "symptoms": Meaning(
        "A row for each patient in a finished round of Banana, also if nobody guessed at them.",
        {
            **_OF_MATCH,
            **_person("the patient"),
            "turn": "The round's number",
            "played_by": "Who had the seat when the round ended: `person`, `stand_in`, `bot` or "
            "`table`",
            "symptom": "Its number, 1 to 7",
            "picture": "Its picture's id. Null with physical cards",
            "board": "The ids of the seven pictures, by number. Null with physical cards",
            "guessers": "How many could have guessed at it: the doctor and the other patients",
            "guesses": "How many did",
            "right_guesses": "How many were right",
            "doctor_guess": "The number that the doctor placed, if any",
            "doctor_right": "The doctor guessed it",
            "talked": "The patient was caught talking, by the first verdict",
        },
    ),
    "accusations": Meaning(
        "A row for each accusation of stealing or of talking.",
        {
            **_OF_MATCH,
            **_VERDICTS,
            **_person("the accuser", "accuser_"),
            **_person("the accused", "accused_"),
            "judged_by": "`server`, `table` or `referee`",
            "note": "The judge's remark",
            "guilty": "What the server knows, or null if it can't know",
            "raised_at": "When it was made",
            "decided_at": "When the first verdict was given",
            "dispute_id": "Its dispute, if it has one",
            "dispute_status": "That dispute's `status`",
            "made_by": f"Who accused: {_MAKERS}",
        },
    ),
    "disputes": Meaning(
        "A row for each dispute of a verdict. While its match is in play, only its parties and its "
        "judge get the ruling, here and in `accusations`. To other readers it is still `open`.",
        {
            **_OF_MATCH,
            **_VERDICTS,
            **_person("the opener", "opener_"),
            "dispute_id": "The dispute",
            "status": "`open`, `stands` or `overturned`",
            "remedy": "`none`, `adjust` or `void`",
            "remedy_status": "`waiting` for the match's end, `applied` or `dropped`",
            "remedy_revision": "The revision of the result that the remedy made",
            "opened_at": "When it was opened",
            "answered_at": "When the other party gave their side",
            "decided_at": "When an admin ruled",
            "reason": f"The opener's side. {_READERS}",
            "statement": "The other party's side. For the readers of `reason`",
            "decision_reason": "The admin's reason. For the readers of `reason`",
            "referee_answered_at": "When the referee or table that judged gave its side",
            "referee_statement": "The judge's side. For the readers of `reason`",
        },
    ),
    "ratings": Meaning(
        "A player's rating after a finished match, once for each ladder that the match counts on. "
        "You get only your own rows, unless you export everything. For a history, sort by "
        "`ended_at` and `match_id`. Ratings are written after a match ends, and a ruling changes "
        "those of later matches, so here `updated_since` also chooses the matches whose ratings "
        "changed.",
        {
            **_OF_MATCH,
            **_person("the player"),
            "pool": "The ladder: `rated` or `ranked`",
            "ended_at": "The match's end",
            "rating": "After the match",
            "change": "What the match did to the rating",
            "mu": "The estimate of the player's skill",
            "sigma": "Its uncertainty",
            "matches": "So far, on that ladder of that game",
            "wins": "So far, on that ladder of that game",
            "counted": "False on the ranked ladder if no opponent counted",
            "provisional": "On the ranked ladder, too few matches have counted so far",
            "rated_at": "When the match's rows on that ladder last changed. Null if that was "
            "before this table existed",
        },
    ),
}
