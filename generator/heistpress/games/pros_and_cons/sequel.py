"""The same crew's next heist: a new mark, and their big problem resolved or a step worse."""

from heistpress.adventure import campaign
from heistpress.adventure.campaign import Sequel
from heistpress.engine.forms import Value
from heistpress.engine.game import Outcome
from heistpress.engine.heist import Heist, Request
from heistpress.engine.reroll import own_words
from heistpress.errors import Mistake
from heistpress.games.pros_and_cons.fields import campaign as log
from heistpress.games.pros_and_cons.fields import crew, mark, pull, twists

AS_ENDINGS = {"both": "clean", "politics": "costly", "profit": "costly", "none": "caught"}
# What the aces come to belongs to one night, unless the GM wrote it.
OF_THE_NIGHT = ("crew.first_ace", "crew.second_ace")
OF_THE_PROBLEM = ("crew.problem_form", "crew.problem_truth")


def next_heist(request: Request, old: Heist, outcome: Outcome, seed: str) -> Request:
    if outcome.peril:
        raise Mistake("--peril is for Freebooters, and this is Pros & Cons. Leave it out.")
    sequel, told = Sequel(request, old, seed), old.told
    ending = AS_ENDINGS.get(outcome.met, outcome.met)
    entry = {
        campaign.TITLE: old.title,
        log.MARK: told[mark.MARK],
        log.WHO: old.drawn[pull.WHO],
        log.WHAT: old.drawn[pull.WHAT],
        log.ENDING: ending,
    }
    entries = [*campaign.log_of(old.drawn, log.COLUMNS), entry]
    problem, step = request.tables.current(old.drawn[crew.PROBLEM]), told[log.STEP] + 1
    resolved = ending == "clean" or step > log.WORST
    over = resolved or request.tables.first(problem, "for_one_night")
    spent = {*OF_THE_NIGHT}.difference(own_words(request)).union(OF_THE_PROBLEM if over else ())
    carried = campaign.following(request, old, entries)
    given: dict[str, Value] = {path: carried[path] for path in carried if path not in spent}
    if resolved:
        given[crew.PROBLEM.path] = sequel.unused("problems", [problem])
    else:
        steps = list(request.tables.pool("problems.worse", problem))
        given |= {log.STEP.path: step, log.WORSE.path: steps[min(step, len(steps)) - 1]}
    given[campaign.PREVIOUSLY.path] = sequel.recap(
        sequel.line("sequel_recaps", ending),
        sequel.line("problems.resolved", problem) if resolved else "",
    )
    given[pull.WHO.path] = sequel.unused("marks", (each[log.WHO] for each in entries))
    given[pull.WHAT.path] = sequel.unused("prize_kinds", (each[log.WHAT] for each in entries))
    given |= {field.path: old.raw[field.path] for field in (twists.HOURS, twists.PACE)}
    return sequel.asking_for(given)
