"""One folder for each feature: its Python, its markup and its styles.

The app finds the screen `new_match` as the class `NewMatchScreen` of `new_match/screen.py`, and
draws it from `<template id="new_match">`.
"""
