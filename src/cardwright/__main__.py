"""`python -m cardwright` is the same as `cardwright`."""

from cardwright.cli import main

if __name__ == "__main__":
    main()
