"""How each refusal reads in Python. The page's catalogues have it under `refusal.CODE`."""

CAUSES = {
    # Moves
    "unknown_move": "“{move}” is neither a roll of five dice nor a box",
    "bad_face": "“{move}” has a face that no die has: dice go from 1 to 6",
    "game_over": "the game is already over",
    "first_roll_partial": "a turn's first roll is of all five dice",
    "fourth_roll": "a turn has three rolls at most",
    "fifth_roll": "even with a handicap, a turn has four rolls at most",
    "out_of_order": "the boxes are filled in order, and {box} comes next",
    "empty_roll": "a roll needs at least one die",
    "die_locked": "die {place} was set aside, so it is locked",
    "box_before_roll": "the dice must be rolled before a box is filled",
    "box_filled": "the box {box} is already filled",
    "joker_forced": "the forced joker does not allow the box {box}",
    "off_seed": "“{move}” is not what this challenge's dice give",
    # The score pad
    "unknown_entry": "“{move}” is not a score pad entry",
    "impossible_points": "no five dice give {points} in the box {box} here",
    "box_open": "the box {box} is empty, so there is nothing to correct",
    "breaks_entry": "the later entry of {points} in the box {box} would become impossible",
    "too_many_corrections": "a score pad takes {limit} corrections at most",
    # Set-ups
    "no_players": "there is no player",
    "too_many_players": "there are more than {limit} players",
    "empty_name": "a player has no name",
    "long_name": "a name is longer than {limit} characters",
    "bad_name": "a name holds a character that cannot be shown",
    "bad_start": "the roll for the start does not match the players",
    "conflict": "“{key}” does not go with the rest of this set-up",
    "game_unfinished": "a new game starts before the last one is over",
    "match_over": "the match is already over",
    # House sheets
    "too_many_boxes": "the sheet has more than {limit} boxes",
    "repeated_box": "the sheet has the box {box} twice",
    "missing_box": "the sheet needs the box {box}",
    "box_pays_nothing": "the box {box} pays nothing",
    "box_takes_sum": "the box {box} must pay the sum of the dice",
    "forced_in_order": "a joker cannot be forced where the boxes are filled in order",
    # Records
    "too_big": "it is larger than {limit} kB",
    "not_text": (
        "it is not text in UTF-8. If it is a saved game, open it in a text editor, "
        "choose “Save as”, then the encoding “UTF-8”"
    ),
    "not_a_record": "this is not a saved game, which starts with “Yahtzee 1”",
    "newer_version": "it comes from a newer version (format {version}): update to open it",
    "unknown_key": "“{key}” is not a known heading",
    "repeated_key": "“{key}” is given twice",
    "misplaced_key": "“{key}” is not allowed at this place",
    "bad_value": "“{value}” is not a valid value for “{key}”",
    "turn_unfinished": "this turn has no box, yet the game goes on",
    "turn_overrun": "“{move}” follows the box that ends the turn",
    # Links, saves and backups
    "not_a_link": "this is not a link to a game",
    "damaged_link": "the link was cut short or changed on its way: ask for it again",
    "other_dice": "this result is from a game on other dice than yours",
    "former_link": "it has been replaced by a newer one",
    "too_many_members": "a family has {limit} members at most",
    "damaged_save": "this saved game is damaged",
    "damaged_backup": "this backup was cut short or changed",
}
