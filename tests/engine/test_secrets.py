"""Who sees each field, and `reroll FILE secrets`."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from heistpress import make_heist
from heistpress.engine.draws import always
from heistpress.engine.fields import Field
from heistpress.engine.forms import TEXT
from heistpress.engine.outline import Outline
from heistpress.games import game_named

PUBLIC = {
    "pros-and-cons": """
        title players hours pace briefing hook content
        cover mark.picture crew.members.picture venue.players_picture
        mark.name mark.pronouns mark.who mark.identity mark.look
        prize.what prize.item prize.job prize.impossible prize.reason prize.tie
        venue.name venue.about night.event night.occasion night.pass
        campaign.number campaign.previously campaign.problem_step campaign.problem_now
        campaign.log.title campaign.log.mark campaign.log.who campaign.log.what campaign.log.ending
        crew.aces crew.first_ace crew.second_ace crew.problem crew.problem_form
        crew.members.name crew.members.role crew.members.energy crew.members.card
        crew.members.fits crew.members.hook crew.members.kit crew.members.play crew.members.bond
    """,
    "freebooters": """
        title players briefing claim claim_worth content
        venue.name venue.about night.event night.occasion night.pass
        place.name place.about place.law faction.name faction.about faction.rival
        cover face.picture crew.members.picture venue.players_picture
        face.name face.pronouns face.post face.look contact.name contact.who
        objectives.politics objectives.profit objectives.tension
        campaign.number campaign.previously campaign.standing campaign.favours
        campaign.log.title campaign.log.place campaign.log.claim campaign.log.faction
        campaign.log.face campaign.log.pronouns campaign.log.look campaign.log.met
        campaign.log.peril
        crew.ship crew.quirk crew.coin crew.upgrades
        crew.members.stress crew.members.harm crew.members.infamy
        crew.members.coin crew.members.experience crew.members.scars
        crew.members.name crew.members.calling crew.members.origin crew.members.hook
        crew.members.actions crew.members.drives crew.members.gear crew.members.supplies
        crew.members.bond
    """,
}
ON_THE_MAP = [
    f"venue.{key}" for key in ("rooms", "entrances", "layout", "shape", "form", "plan", "ways")
]
CHANCE = {"pros-and-cons": "deck", "freebooters": "dice"}


def unnumbered(path):
    return re.sub(r"\.\d+\.", ".", path)


def seen_by_players(heist):
    known = [*PUBLIC[heist.game.key].split(), *ON_THE_MAP]
    return {path: value for path, value in heist.values.items() if unnumbered(path) in known}


def test_players_are_given_these_fields_and_no_others(game):
    assert set(map(unnumbered, game_named(game).public_paths)) == set(PUBLIC[game].split())


def test_a_new_field_is_secret():
    assert Outline((Field("twist", TEXT, always("")),), (), {}).public_paths == set()


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(seed=st.text("abc", min_size=1, max_size=5), full=st.booleans())
def test_new_secrets_change_nothing_that_players_see(run, write, game, seed, full):
    path = write(f"game: {game}\nseed: {seed}  # mine\n")
    if full:
        run("new", path, "-o", path, "--force")
    before = make_heist(path)
    run("reroll", path, "secrets")
    after = make_heist(path)
    assert seen_by_players(after) == seen_by_players(before)
    assert after[CHANCE[game]] != before[CHANCE[game]]
    assert (after.seed, after.notices) == (seed, ())
    assert not list(path.parent.glob("*.bak"))


def test_the_seed_gives_none_of_the_new_secrets(run, write):
    heists = []
    for number in range(12):
        run("reroll", path := write("seed: same", f"{number}.yaml"), "secrets")
        heists.append(make_heist(path))
    assert len({tuple(heist["deck"]) for heist in heists}) == 12
    for secret in ("mark.weakness", "mark.strength", "mark.right_hand", "start.target"):
        assert len({heist[secret] for heist in heists}) > 1, secret


def test_new_secrets_keep_the_gms_own_words(run, write):
    path = write("mark: {weakness: spades, weakness_tell: Collects eggs.}\nnotes: Mine.")
    before = make_heist(path)
    run("reroll", path, "secrets")
    after = make_heist(path)
    assert (after["mark.weakness_tell"], after["notes"]) == ("Collects eggs.", "Mine.")
    assert after["mark.weakness"] == before["mark.weakness"]


@pytest.mark.parametrize("text", ["seed: a", "seed: a\npull: KS 4D 9C 2H 8S"])
def test_a_file_written_out_in_full_keeps_its_new_secrets(run, write, text):
    run("reroll", path := write(text), "secrets")
    run("new", path, "-o", "full.yaml")
    assert make_heist("full.yaml") == make_heist(path)
