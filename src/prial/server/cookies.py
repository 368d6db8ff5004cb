"""The cookie that backs up a seat's token, since Safari erases a page's storage after a week.

Its path is the one route that hands the token back to the page, so it authorises nothing else.
"""

from fastapi import Request, Response

LIFE = 400 * 24 * 3600  # seconds: the most that browsers allow
_NAME = "prial_seat"


def keep_token(request: Request, response: Response, table_id: str, token: str) -> None:
    response.set_cookie(
        _NAME,
        token,
        max_age=LIFE,
        path=f"/api/tables/{table_id}/token",
        secure=request.url.is_secure,
        httponly=True,
        samesite="strict",
    )


def kept_token(request: Request) -> str | None:
    return request.cookies.get(_NAME)
