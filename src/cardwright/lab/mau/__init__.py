"""What the author of a house rule for Mau is told: the script API, and how a rule plays."""
