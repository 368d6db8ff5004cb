import re
from pathlib import Path

import prial.server

# Safari 15.4 drops whole rules for these: ranges in media queries, nesting and container queries.
TOO_NEW = re.compile(r"@media[^{]*[<>]|^\s*&|@container|color-mix\(|:popover-open", re.M)


def test_the_stylesheets_work_in_the_oldest_browsers():
    sheets = list((Path(prial.server.__file__).parent / "static").rglob("*.css"))
    assert sheets
    assert [sheet.name for sheet in sheets if TOO_NEW.search(sheet.read_text("utf-8"))] == []
