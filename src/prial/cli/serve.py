from typing import Annotated

import typer

from prial.cli._shared import Database


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    db: Database = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let the home network in.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Get a link that works anywhere, from cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="PRIAL_PUBLIC_URL", help="The address of the proxy in front."
        ),
    ] = None,
    key: Annotated[
        str | None, typer.Option(envvar="PRIAL_KEY", help="Ask for this to create a table.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open a page.")] = False,
) -> None:
    """Run the card room."""
    from prial.server.run import run

    run(
        host=host,
        port=port,
        db=db,
        lan=lan,
        share=share,
        public_url=public_url,
        key=key,
        open_browser=not no_browser,
    )
