"""What the crew's earlier heists have left behind."""

from heistpress.adventure import campaign
from heistpress.adventure.campaign import latest, logged
from heistpress.engine.draws import always
from heistpress.engine.fields import PUBLIC, Field, Fields
from heistpress.engine.forms import TEXT, Number, Word
from heistpress.engine.prose import Variable

ENDINGS = ("clean", "costly", "caught")
WORST = 3

MARK = logged("mark", "The mark's name.")
WHO = logged("who", "Their kind.")
WHAT = logged("what", "The prize's kind.")
ENDING = logged("ending", f"{', '.join(ENDINGS)}.", Word(ENDINGS), "costly")
COLUMNS = (campaign.TITLE, MARK, WHO, WHAT, ENDING)
STEP = Field(
    "campaign.problem_step",
    Number(0, WORST),
    always(0),
    f"How much worse the big problem has grown: 0 to {WORST}.",
    PUBLIC,
)
WORSE = Field("campaign.problem_now", TEXT, always(""), "What that has come to.", PUBLIC)
FIELDS: Fields = (campaign.NUMBER, campaign.PREVIOUSLY, STEP, WORSE, *COLUMNS)
VARIABLES: dict[str, Variable] = {"lastmark": latest(MARK, "your last mark")}
