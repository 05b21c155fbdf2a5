"""What matters in PINKs: margins, handicaps, NOS, and whether the stock lasts."""

from magicnumbers.lab.recording import Recorder
from magicnumbers.lab.statistics import json_of, mean, rate
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Trial


class PinksRecorder(Recorder):
    """The lead is the most rounds won."""

    def finish(self, trial: Trial) -> None:
        tally, players = self.tally, self.setup.players
        wins, rounds, ran_short = [0] * players, 0, False
        scored = False
        # Who carries a handicap in this round, and who will in the next.
        carrying: set[int] = set()
        will_carry: set[int] = set()
        nos = [0] * players
        for remark in trial.game.log or ():
            kind, seat = remark.kind, remark.player or 0
            if kind == "race":
                if rounds:
                    self.note_leader(wins)
                rounds, scored, carrying, will_carry = rounds + 1, False, will_carry, set()
            elif kind == "show":
                tally["cards used"][len(remark.cards)] += 1
            elif kind == "nos":
                tally["nos"][remark.words] += 1
                nos[seat] += 1
            elif kind == "wins round":
                wins[seat] = remark.total
                if not scored:
                    tally["margins"][remark.number] += 1
                if seat in carrying:
                    tally["with a handicap"][True] += 1
                scored = True
            elif kind == "handicap":
                tally["handicaps"][remark.number] += 1
                will_carry.add(seat)
                if seat in carrying:
                    tally["with a handicap"][False] += 1
            elif kind == "stock short":
                ran_short = True
        tally["rounds"][rounds] += 1
        tally["nos used"].update(nos)
        tally["ran short"][ran_short] += 1


def to_json(tally: Tally) -> dict[str, object]:
    return {
        "margin": json_of(mean(tally["margins"])),
        "handicap": json_of(mean(tally["handicaps"])),
        "round_wins_with_handicap": rate(tally["with a handicap"]).to_json(),
        "nos_per_player": json_of(mean(tally["nos used"])),
        "nos_forced": tally["nos"]["forced"],
        "nos_boosts": tally["nos"]["boost"],
        "stock_ran_out": rate(tally["ran short"]).to_json(),
    }
