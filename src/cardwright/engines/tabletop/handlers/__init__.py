"""What each command does, by subject.

A handler makes all of its checks before its first change, so a refused command changes nothing.
"""
