"""The same crew's next mission, which follows from how the last one went."""

from heistpress.adventure import campaign
from heistpress.adventure.campaign import SEASON, Entry, Sequel, by_path
from heistpress.adventure.cast import PART
from heistpress.adventure.parts import RIGHT_HAND, WILD_CARD
from heistpress.engine.forms import Value
from heistpress.engine.game import Outcome
from heistpress.engine.heist import Heist, Request
from heistpress.errors import Mistake
from heistpress.games.freebooters.fields import campaign as log
from heistpress.games.freebooters.fields import crew, job, opposition
from heistpress.games.freebooters.fields.run_sheet import CAST

ENDINGS = {"clean": "both", "caught": "none"}
MOST_FAVOURS = 3


def next_mission(request: Request, old: Heist, outcome: Outcome, seed: str) -> Request:
    if (met := ENDINGS.get(outcome.met, outcome.met)) not in log.MET:
        raise Mistake("--met: say which objective the crew met, politics or profit.")
    return NextMission(request, old, seed, met, outcome.peril).request_for_it()


class NextMission(Sequel):
    def __init__(self, request: Request, old: Heist, seed: str, met: str, peril: bool) -> None:
        super().__init__(request, old, seed)
        self.met, self.peril, self.told = met, peril, old.told
        self.log = [*campaign.log_of(old.drawn, log.COLUMNS), self._entry()]
        self.after_a_finale = old.drawn[campaign.NUMBER] % SEASON == 0
        self.missions_to_go = -(old.drawn[campaign.NUMBER] + 1) % SEASON  # until the finale
        self.crossed = self.told[opposition.FACTION]
        self.standing = self._standing()
        self.faction = self._faction()

    def _entry(self) -> Entry:
        told = self.told
        return {
            campaign.TITLE: self.old.title,
            log.PLACE: told[opposition.PLACE],
            log.CLAIM: told[job.CLAIM],
            log.FACTION: told[opposition.FACTION],
            log.FACE: told[opposition.FACE],
            log.PRONOUNS: told[opposition.PRONOUNS],
            log.LOOK: told[opposition.LOOK],
            log.OUTCOME: self.met,
            log.PERIL: told[job.PERIL] if self.peril else "",
        }

    def _standing(self) -> dict[str, int]:
        """A faction minds the visit, each objective and the peril. Politics pleases its rival."""
        standing, met = log.standings_in(self.told[log.STANDING]), log.MET[self.met]
        loss = 1 + len(met) + self.peril
        standing[self.crossed] = max(standing.get(self.crossed, 0) - loss, -log.MOST_STANDING)
        if self.after_a_finale and met:
            standing[self.crossed] = 0
        if "politics" in met and (rival := self.told[opposition.RIVAL]) != self.crossed:
            standing[rival] = min(standing.get(rival, 0) + 1, log.MOST_STANDING)
        return dict(list(standing.items())[-log.MOST_FACTIONS :])

    def _faction(self) -> str:
        if not self.missions_to_go:
            return log.most_crossed(self.standing)
        twice_running = [entry[log.FACTION] for entry in self.log[-2:]] == [self.crossed] * 2
        if self.met == "none" and not twice_running:
            return self.crossed
        return self.unused("factions", self.standing)

    def _face(self) -> dict[str, Value]:
        """A faction that the crew has met sends the same person."""
        for entry in reversed(self.log):
            if entry[log.FACTION] == self.faction and entry[log.FACE]:
                known = {
                    opposition.FACE: entry[log.FACE],
                    opposition.PRONOUNS: entry[log.PRONOUNS],
                    opposition.LOOK: entry[log.LOOK],
                }
                return by_path({field: text for field, text in known.items() if text})
        return {}

    def _wild_card(self) -> dict[str, str]:
        people = (self.told.column(field) for field in (PART, CAST.name, CAST.pronouns, CAST.role))
        for part, name, pronouns, role in zip(*people, strict=True):
            if part == WILD_CARD:
                return {"name": name, "pronouns": pronouns, "role": role}
        return {}

    def _contact(self) -> dict[str, Value]:
        """Whoever the crew stood by brings the next job. A failure loses them their contact."""
        if self.met == "none":
            return {}
        name, who, scene = self.told[job.CONTACT], self.told[job.CONTACT_IS], "contact"
        if self.met == "politics" and (ally := self._wild_card()):
            name, who, scene = ally["name"], self.line("sequel_allies"), "ally"
        meeting = self.line("sequel_meetings", scene)
        return by_path({job.CONTACT: name, job.CONTACT_IS: self.recap(who), job.MEETING: meeting})

    def _enemy(self) -> dict[str, Value]:
        """The face who was beaten, or the wild card who was let down, is the new right hand."""
        if self.after_a_finale:
            return {}
        if self.met == "profit" and (enemy := self._wild_card()):
            name, pronouns, kind = enemy["name"], enemy["pronouns"], "let down"
        elif self.met in ("both", "profit") and self.faction != self.crossed:
            name, pronouns = self.told[opposition.FACE], self.told[opposition.PRONOUNS]
            kind = "beaten"
        else:
            return {}
        role = self.line("sequel_enemies", kind)
        person = {PART: RIGHT_HAND, CAST.name: name, CAST.pronouns: pronouns, CAST.role: role}
        return by_path(person, row=1)

    def _echoes(self, enemy: bool, same_face: bool) -> tuple[str, ...]:
        remembers = self.faction != self.crossed and self.standing[self.crossed] < 0
        finale = not self.missions_to_go
        omen = not finale and self.missions_to_go < SEASON - 2 and min(self.standing.values()) < 0
        lines = (
            finale and self.line("factions.finale", self.faction),
            finale and self.line("sequel_echoes", "finale"),
            same_face and self.line("sequel_echoes", "same face"),
            enemy and self.line("sequel_echoes", "enemy"),
            remembers and self.line("factions.grudge", self.crossed),
            self.peril and self.line("sequel_echoes", "peril"),
            omen and self.line("sequel_omens", f"{self.missions_to_go} to go"),
        )
        return tuple(line for line in lines if line)

    def _previously(self) -> str:
        stage = "after a finale" if self.after_a_finale and self.met != "none" else ""
        return self.recap(
            self.line("sequel_recaps", self.met),
            self.old.drawn[job.AFTERMATH] if self.peril else "",
            stage and self.line("sequel_recaps", stage),
            "" if self.missions_to_go else self.line("sequel_recaps", "before a finale"),
        )

    def _favours(self) -> tuple[str, ...]:
        friends = [name for name, number in self.standing.items() if number > 0]
        owed = (self.tables.first(name, "favour") for name in friends if name != self.faction)
        return tuple(filter(None, owed))[-MOST_FAVOURS:]

    def _epilogues(self) -> dict[str, Value]:
        """Nobody is asked the same question twice running."""
        members = zip(*map(self.old.drawn.column, (crew.CALLING, crew.EPILOGUE)), strict=True)
        return {
            crew.EPILOGUE.at(row): self.unused("callings.epilogue", [asked], calling)
            for row, (calling, asked) in enumerate(members, 1)
        }

    def request_for_it(self) -> Request:
        face, enemy = self._face(), self._enemy()
        recent = self.log[-SEASON:]
        return self.asking_for(
            {
                **campaign.following(self.request, self.old, self.log),
                **self._epilogues(),
                **face,
                **enemy,
                **self._contact(),
                opposition.FACTION.path: self.faction,
                opposition.PLACE.path: self.unused("places", (e[log.PLACE] for e in recent)),
                job.CLAIM.path: self.unused("claims", (e[log.CLAIM] for e in recent)),
                campaign.PREVIOUSLY.path: self._previously(),
                log.STANDING.path: log.as_lines(self.standing),
                log.FAVOURS.path: self._favours(),
                log.ECHOES.path: self._echoes(bool(enemy), bool(face)),
            }
        )
