"""What an author is told about their rules: findings, the reference, and a table to try them on."""
