"""The engines. Each keeps the truth of a game and says what each seat may see of it."""
