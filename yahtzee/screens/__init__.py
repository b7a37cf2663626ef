"""One folder for each feature: its Python, its markup and its styles.

The app finds the screen `live_room` as the class `LiveRoomScreen` of `live_room/screen.py`, and
draws it from `<template id="live_room">`.
"""
