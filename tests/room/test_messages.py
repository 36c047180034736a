from scripts.generate_messages import TARGET, typescript


def test_the_browsers_message_types_are_current():
    current = TARGET.read_text(encoding="utf-8")
    assert current == typescript(), "run: python scripts/generate_messages.py"
