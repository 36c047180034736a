"""Any GES game as a PettingZoo environment.

A `survey` of random play finds what the game can offer and show. From it `actions` numbers the
decisions and `features` lays out the observation, both once and for all. During play, a `menu`
breaks a seat's offers into single steps, and `memory` keeps what its events have told it.
Only `features` and `environment` need the `rl` extra.
"""
