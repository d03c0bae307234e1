import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
NUMBER = r"(?<![\w.,/$])[1-9]\d\d\.\d{1,3}[a-z]?(?![\w%]|\.\d| ?(?:ms|MB|s)\b)"


def test_every_rule_number_that_we_cite_exists(shared_data):
    rules = (shared_data / "comprehensive-rules.txt").read_text(encoding="utf-8-sig")
    known = set(re.findall(r"^(\d{3}\.\d+[a-z]?)", rules, re.MULTILINE))
    files = [
        *ROOT.glob("asp/**/*.lp"),
        *ROOT.glob("bridge/**/*.py"),
        *ROOT.glob("docs/*.md"),
        ROOT / "README.md",
    ]
    cited = {
        (path.name, number)
        for path in files
        for number in re.findall(NUMBER, path.read_text(encoding="utf-8"))
    }
    assert len(cited) > 100
    assert sorted(pair for pair in cited if pair[1] not in known) == []
