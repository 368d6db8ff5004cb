import sys


def main() -> None:
    """The `prial` command. Its imports take a moment, and Ctrl-C during them is as quiet as any."""
    try:
        from prial import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
