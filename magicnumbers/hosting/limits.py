"""All that a guest may ask of the host's computer. docs/hosting.md states each of these."""

SEATS = 8
GUESTS = 40
NAME_LENGTH = 20

#: Open at once, whether or not they have shown the link's secret.
CONNECTIONS = 150
#: WebSockets that have not yet said who they are, and the seconds that they have to say it.
STRANGERS, GREETING_SECONDS = 20, 10
#: A page answers every beat, so one that is silent for this long has gone.
BEAT_SECONDS, SILENT_SECONDS = 3, 15
MESSAGE_BYTES = 8_192
#: A guest's allowance, and how much of it comes back each second. A query spends one.
ALLOWANCE, ALLOWANCE_A_SECOND = 200, 20
COST_OF_AN_ACTION = 4
QUERIES_AT_ONCE = 6
#: Messages that may wait for a page that is not reading them.
BACKLOG = 200

FIELD_LENGTHS = {
    "title": 60,
    "type": 60,
    "text": 400,
    "flavor": 200,
    "value": 10,
    "corner": 20,
    "stats": 200,
}
#: Of a line that applies a manual card.
LINE_LENGTH = 300
BALLOTS_EACH = 5
#: Voted in, and put to the vote at all.
WRITTEN_CARDS, PROPOSALS = 200, 1_000
#: Seconds to read one card, and those that one guest's cards may take in a minute.
READING_SECONDS, READING_SECONDS_A_MINUTE = 8, 30

#: Seconds of processor time.
MOVE_SECONDS, BOT_SECONDS, DEAL_SECONDS = 5, 10, 30
MOVES_A_GAME = 15_000
#: After waiting so long for one answer, any player may have the game go on without it.
PATIENCE_SECONDS = 45
