"""English words: the dialogs, challenges and the score pad."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Catalogue

WORDS: "Catalogue" = {
    "failed.link": "This link does not open: {cause}.",
    "failed.file": "This file does not open: {cause}.",
    "failed.reading": "The browser could not read this file.",
    "failed.save": (
        "A saved game does not open: {cause}. It stays in “My games”, where you can export it."
    ),
    "failed.restore": "The restore is incomplete: {cause}. What could be read was taken in.",
    "failed.match": "This match is too long to go on: with one more game, {cause}.",
    "failed.entry": "Not possible: {cause}.",
    "failed.copy": "Copying did not work. Select the text and copy it yourself.",
    "failed.code": (
        "No QR code: the game is too long to fit in one, or there is no connection. Send the "
        "link or the file."
    ),
    "failed.table": "The expert's figures could not load. The game goes on without them.",
    "arrival.older": "Your game is further on than the one received: nothing has changed.",
    "arrival.diverged": "This game went another way than yours. Both are in “My games”.",
    "arrival.updated": "Game updated.",
    "arrival.turns": (
        "{count} turn played since you last looked.",
        "{count} turns played since you last looked.",
    ),
    "arrival.see": "See",
    # The menu and its pages
    "menu.home": "Home and new game",
    "menu.saved": "This game will stay in “My games”.",
    "seats.title": "Players",
    "seats.about": (
        "Say who plays here and who plays by link. If someone leaves, a bot can finish their game."
    ),
    "seats.unknown": "Not said yet",
    "setting.Language": "Language",
    "setting.Theme": "Theme",
    "setting.Sound": "Sounds",
    "setting.Training": "Training",
    "setting.Training_about": (
        "After a costly choice, the coach says what was better. The game is marked “with help”."
    ),
    "setting.Bots": "Bot speed",
    "setting.Keys": "Keyboard shortcuts",
    "setting.Keys_about": (
        "R roll · 1 to 5 keep a die · ↑ ↓ pick a box · Enter confirm · U undo · H hint. Screen "
        "reader: D reads the dice, S the sheet, T the totals."
    ),
    "value.auto": "Auto",
    "value.fr": "Français",
    "value.en": "English",
    "value.light": "Light",
    "value.dark": "Dark",
    "value.on": "On",
    "value.off": "Off",
    "value.calm": "Normal",
    "value.fast": "Fast",
    "settings.online": "Offline play gets ready while there is a connection.",
    "settings.about": (
        "Everything stays on this device. A free, unofficial game; Yahtzee is a trademark of "
        "Hasbro."
    ),
    "settings.licences": "Licences",
    "install.about": (
        "On the home screen, the game opens full screen and works without a connection."
    ),
    "install.iphone": "On an iPhone or iPad",
    "install.iphone_1": "In Safari, tap the Share button",
    "install.iphone_2": "Choose “Add to Home Screen”.",
    "install.iphone_3": "Tap “Add”.",
    "install.iphone_links": (
        "The installed game has its own saves and gets no links from Safari: copy the link and "
        "paste it in “My games”."
    ),
    "install.other": "On another device",
    "install.other_1": "In the browser's menu, choose “Install” or “Add to home screen”.",
    # Sharing and saves
    "share.about": (
        "The whole game is in this link. Your friend opens it, plays their turn and sends "
        "theirs back."
    ),
    "share.to": "Send to {name}",
    "share.about_over": "The whole game is in this link: it can be replayed turn by turn.",
    "share.about_challenge": (
        "With this link, your friend gets the same dice. They see your total, but not your "
        "moves until they have finished."
    ),
    "share.about_reply": (
        "With this link, your friend sees your score and can compare your two games."
    ),
    "share.link": "Link to the game",
    "share.send": "Send the link",
    "share.copy": "Copy the link",
    "share.copied": "Copied!",
    "share.code": "QR code",
    "share.file": "File",
    "share.dare": (
        "I scored {count} point at Yahtzee. Can you beat it with the same dice?",
        "I scored {count} points at Yahtzee. Can you beat it with the same dice?",
    ),
    "share.look": "Look at this game of Yahtzee!",
    "share.your_turn": "Yahtzee: {name} to play!",
    "games.paste": "Paste a link",
    "games.open": "Open",
    "games.backup_about": "To restore a backup, open its file: nothing is overwritten.",
    "games.none": "No games yet. They save themselves as you play.",
    "games.playing": "In progress ({count})",
    "games.finished": "Finished ({count})",
    "games.unreadable": "Unreadable ({count})",
    "games.export": "Does not open: {cause}. Tap to export it.",
    "games.others": ("and {count} other", "and {count} others"),
    "games.more": "Show more",
    "games.delete": "Delete the game: {game}",
    "games.deleted": ("Game deleted.", "{count} games deleted."),
    "restore.title": "Backup",
    "restore.working": "Restoring…",
    "restore.done": "Restore finished.",
    "restore.new": ("{count} game added", "{count} games added"),
    "restore.updated": ("{count} game updated", "{count} games updated"),
    "restore.same": ("{count} game already here", "{count} games already here"),
    "restore.unreadable": (
        "{count} unreadable game, kept as it is",
        "{count} unreadable games, kept as they are",
    ),
    "replay.title": "Replay",
    "replay.previous": "Previous turn",
    "replay.next": "Next turn",
    "replay.roll": "Roll {number}",
    "replay.kept": "keeps {faces}",
    "replay.entry": "Entry {number} of {count}",
    "replay.sheets": "The sheets at that point",
    "sheets.title": "Sheets to print",
    "sheets.game": "This game",
    "sheets.blank": "Blank",
    "sheets.box": "Box",
    "sheets.name": "Name",
    "sheets.bonus": "35 for 63 or more above",
    "sheets.extra": "100 for each extra Yahtzee",
    # Matches
    "new_match.title": "Match",
    "new_match.about": "Play game after game. The first to {count} wins takes the match.",
    "new_match.players": "With {names}. Players are chosen on the home screen.",
    "new_match.too_many": "A match takes {limit} players at most. Remove some on the home screen.",
    "new_match.target": "Wins needed",
    "new_match.begin": "Start the match",
    "standing.title": "Whole match",
    "standing.caption": ("First to {count} win", "First to {count} wins"),
    "standing.game": "Game",
    "standing.wins": "Wins",
    "standing.sheets": "Sheets",
    "standing.replay": "Replay",
    "standing.review": "Review",
    # The score pad
    "pad.prompt": "Roll your real dice, then tap the box to fill.",
    "pad.correct": (
        "{box} corrected for {name}: {count} point.",
        "{box} corrected for {name}: {count} points.",
    ),
    "pad.erase": "{box} erased for {name}.",
    "pad.dice": "Enter my dice",
    "pad.changed": "The pad has just changed in another tab. Check it, then try again.",
    "pad.extra": "An extra Yahtzee?",
    "pad.empty": "Erase this box",
    "real_dice.title": "{name}'s dice",
    "real_dice.about": "Tap the five faces that you rolled.",
    "real_dice.take_back": "Take back the last die",
    "real_dice.rolls": "Rolls left",
    "real_dice.aside": "Tap the dice above that you had set aside: they are locked.",
    "real_dice.write": "Tap a box to fill it",
    # Challenges
    "challenge.from": "{name} challenges you!",
    "challenge.daily": "Challenge of {date}",
    "challenge.target": ("{count} point to beat", "{count} points to beat"),
    "challenge.namesake": "{name} (rival)",
    "challenge.rival": "To beat: {name}",
    "challenge.about_new": (
        "Play your game, then send the link: your friend gets the same dice. Only your choices "
        "make the difference."
    ),
    "challenge.about_daily": "Today, everyone gets the same dice. Only your first attempt counts.",
    "challenge.about_retry": "You have played these dice before: this attempt does not count.",
    "challenge.about_received": (
        "You get the same dice. Their moves stay hidden until you have finished."
    ),
    "challenge.friendly": (
        "A friendly game: the seed that fixes the dice is in the link, so we trust each other!"
    ),
    "challenge.ahead": (
        "{count} point more than {name}!",
        "{count} points more than {name}!",
    ),
    "challenge.behind": (
        "{count} point fewer than {name}.",
        "{count} points fewer than {name}.",
    ),
    "challenge.level": "The same as {name}!",
    "challenge.name": "Your name",
    "challenge.go": "Let's go!",
    "compare.title": "Compare",
    "compare.caption": "Round by round, on the same dice",
    "compare.round": "Round",
    "compare.total": "Total",
    "compare.expert": "Expert",
    "compare.retry": "second attempt",
    "compare.points": ("{count} point", "{count} points"),
    "compare.key": (
        "Each round: 🟩 more than the expert, 🟨 as much, ⬜ less. This text gives no dice away."
    ),
    "compare.send": "Send",
    "compare.copy": "Copy the text",
}
