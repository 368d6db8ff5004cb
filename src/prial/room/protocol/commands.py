"""The messages that a client may send, as docs/protocol.md lists them."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    TypeAdapter,
    ValidationError,
)

from prial.engine.rules import MOST_CHIPS, Chips
from prial.errors import explain, quoted
from prial.room.refusal import Refused
from prial.room.settings import ChatText, Game, Name

MOST_GAMES = 16


def _levels(bots: object) -> object:
    if isinstance(bots, list):
        return bots
    if type(bots) is not int or not 0 <= bots <= 7:
        raise ValueError("give a number from 0 to 7, or a list of levels")
    return ["steady"] * bots


class NewTable(BaseModel, extra="forbid"):
    game: str
    name: Name
    rules: dict[str, Any] | None = None
    buy_in: StrictInt | None = None
    bots: Annotated[list[str], BeforeValidator(_levels), Field(max_length=7)] = []
    other_games: list[Game] = Field([], max_length=MOST_GAMES - 1)
    settings: dict[str, Any] = {}
    key: str = ""


class Hello(BaseModel):
    type: Literal["hello"]
    token: str | None = None
    protocol: StrictInt = 1


class Plain(BaseModel):
    """A command with nothing to say but its name."""

    type: Literal[
        "again", "coach", "end", "handover", "leave", "pause", "ping", "rebuy", "sit_in", "sit_out",
        "start",
    ]  # fmt: skip


class InHand(BaseModel):
    """A command meant for one hand, which mustn't land in the next."""

    hand: StrictInt | None = None


class Signal(InHand):
    type: Literal["ask_loan", "decline_loan", "ready"]


class MakeMove(BaseModel):
    type: Literal["move"]
    turn: StrictInt
    move: str
    ready: StrictBool = True


class Draft(InHand):
    type: Literal["draft"]
    ante: Chips = 0
    pair_plus: Chips = 0


class Chat(BaseModel):
    type: Literal["chat"]
    text: ChatText


class AddBot(BaseModel):
    type: Literal["add_bot"]
    level: str = "steady"


class AboutPlayer(BaseModel):
    type: Literal["make_host", "reclaim", "remove", "sit_player_out"]
    player: str


class Lock(BaseModel):
    type: Literal["lock"]
    locked: StrictBool


class AnswerRebuy(BaseModel):
    type: Literal["answer_rebuy"]
    player: str
    approve: StrictBool


class Correct(BaseModel):
    type: Literal["correct"]
    player: str
    chips: int = Field(strict=True, ge=-MOST_CHIPS, le=MOST_CHIPS)


class ChangeSettings(BaseModel):
    type: Literal["settings"]
    games: list[Game] | None = Field(None, min_length=1, max_length=MOST_GAMES)
    settings: dict[str, Any] = {}


class Settle(BaseModel):
    type: Literal["settle"]
    backer: str | None = None
    chip_value: Decimal | None = Field(None, gt=0, le=1_000_000, decimal_places=6)


Command = (
    Hello | Plain | Signal | MakeMove | Draft | Chat
    | AddBot | AboutPlayer | Lock | AnswerRebuy | Correct | ChangeSettings | Settle
)  # fmt: skip
_COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


def read_command(message: str | bytes) -> Command:
    try:
        return _COMMANDS.validate_json(message)
    except ValidationError as error:
        fault = error.errors()[0]
        if fault["type"] == "union_tag_invalid":
            reason = f"There is no command called {quoted(fault['ctx']['tag'])}"
        elif fault["loc"]:
            reason = explain([{**fault, "loc": fault["loc"][1:]}])
        else:
            reason = 'A message is a JSON object with a "type"'
        raise Refused("bad_request", reason) from None
