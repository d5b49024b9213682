"""Ready-made crews play whole missions by the house rules. docs/rules.md quotes the figures."""

from functools import cache
from pathlib import Path
from statistics import mean, median

from heistpress.engine.chance import Stream
from heistpress.games.freebooters import play, rolls, tracks
from support.heists import many

MISSIONS, PLAYS_OF_EACH = 200, 5
ROWS_BEFORE_THE_LAST = 3
DETOUR = {"position": "controlled", "cost": "peril"}


class Mission:
    """A table of middling boldness.

    Players take turns. Each uses the best of three actions that would suit, and makes it up to
    two dice with help or a push while the crew is fresh. They bargain after a bad roll that is not
    controlled. They resist whatever costs 2 or more, or would fill the peril clock, until their
    stress is 5.
    Every fifth roll is a detour, such as slipping past a guard, which fills no objective. If it
    succeeds it finds a lead, which is spent on a desperate obstacle. They work at both objectives
    until the timetable's third row, and then at whichever is nearer.
    """

    def __init__(self, heist, name):
        facts, self.stream = heist.to_dict(), Stream("balance", heist.seed, name)
        self.obstacles, self.bargains = facts["obstacles"], len(facts["bargains"])
        self.dots = [member["actions"] for member in facts["crew"]["members"]]
        self.crew = [tracks.Condition() for _ in self.dots]
        self.filled = dict.fromkeys(tracks.OBJECTIVES, 0)
        self.segments = rolls.SEGMENTS[self.outcome(1)]
        self.peril = self.rolls = self.leads = 0
        self.eased = set()
        most = ROWS_BEFORE_THE_LAST * tracks.ROLLS_IN_A_ROW + len(self.crew)
        while len(self.met) < len(self.filled) and self.rolls < most and self.standing:
            self.act(self.standing[self.rolls % len(self.standing)])

    @property
    def met(self):
        return [name for name, count in self.filled.items() if count == tracks.OBJECTIVE_SEGMENTS]

    @property
    def standing(self):
        return [seat for seat, condition in enumerate(self.crew) if not condition.out]

    @property
    def struck(self):
        return self.peril >= self.segments

    def outcome(self, pool):
        return rolls.outcome(pool, rolls.throw(pool, self.stream))

    def stress(self, seat, amount):
        self.crew[seat] = self.crew[seat].stressed(amount)

    def pool(self, seat):
        suited = self.stream.shuffled(play.ACTIONS)[:3]
        pool = max(self.dots[seat].get(action, 0) for action in suited) - self.crew[seat].dice_lost
        helper = min(set(self.standing) - {seat}, key=lambda s: self.crew[s].stress, default=None)
        if pool < 2 and helper is not None and self.crew[helper].stress < 3:
            self.stress(helper, rolls.ASSIST_STRESS)
            pool += 1
        if pool < 2 and self.crew[seat].stress < 2:
            self.stress(seat, rolls.PUSH_STRESS)
            pool += 1
        return pool

    def act(self, seat):
        choose = max if self.rolls >= 2 * tracks.ROLLS_IN_A_ROW else min
        objective = choose((o for o in self.filled if o not in self.met), key=self.filled.get)
        passed, detour = tracks.obstacles_passed(self.filled[objective]), self.rolls % 5 == 4
        obstacle = DETOUR if detour else self.obstacles[objective][passed]
        position = obstacle["position"]
        if position == "desperate" and len(self.eased) < self.leads:
            self.eased.add(obstacle["what"])
        if obstacle.get("what") in self.eased:
            position = tracks.safer(position)
        pool = self.pool(seat)
        outcome = self.outcome(pool)
        if outcome == "bad" and position != "controlled" and self.bargains:
            outcome, self.bargains = self.outcome(pool), self.bargains - 1
        self.rolls += 1
        if detour:
            self.leads += outcome != "bad"
        else:
            self.filled[objective] = tracks.advanced(self.filled[objective], outcome)
        if obstacle["cost"] != "opening":
            self.suffer(seat, obstacle["cost"], tracks.consequence(position, outcome))

    def suffer(self, seat, cost, amount):
        on_the_clock = cost == "peril" and not self.struck
        dire = amount >= 2 or (on_the_clock and self.peril + amount >= self.segments)
        if dire and self.crew[seat].stress < 5:
            pool = self.stream.pick(play.attributes(self.dots[seat])).rating
            self.stress(seat, rolls.resistance_stress(pool, rolls.throw(pool, self.stream)))
        elif on_the_clock:
            self.peril += amount
        else:
            self.crew[seat] = self.crew[seat].harmed(amount)


@cache
def played():
    heists = many("freebooters", MISSIONS)
    return [Mission(heist, str(play)) for heist in heists for play in range(PLAYS_OF_EACH)]


def figures():
    missions = played()
    return {
        "Both objectives are met": mean(len(m.met) == 2 for m in missions),
        "Neither is met": mean(not m.met for m in missions),
        "It takes 15 to 30 action rolls": mean(15 <= m.rolls <= 30 for m in missions),
        "The peril strikes": mean(m.struck for m in missions),
        "Somebody takes a scar": mean(any(c.scars for c in m.crew) for m in missions),
        "Somebody is out with harm": mean(len(m.standing) < len(m.crew) for m in missions),
    }


def test_a_mission_takes_15_to_30_action_rolls():
    assert 17 <= median(mission.rolls for mission in played()) <= 24
    assert figures()["It takes 15 to 30 action rolls"] > 0.75


def test_the_peril_strikes_in_a_third_to_a_half_of_missions():
    assert 1 / 3 < figures()["The peril strikes"] < 1 / 2


def test_the_manual_quotes_these_figures():
    manual = (Path(__file__).parents[3] / "docs/rules.md").read_text("utf-8")
    for name, share in figures().items():
        [quoted] = [line.split("|")[2] for line in manual.splitlines() if f"| {name} |" in line]
        assert abs(int(quoted.strip(" %")) - 100 * share) <= 5, name
