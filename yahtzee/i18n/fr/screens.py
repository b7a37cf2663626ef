"""French words: the dialogs, challenges and the score pad."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Catalogue

WORDS: "Catalogue" = {
    "failed.link": "Ce lien ne s'ouvre pas : {cause}.",
    "failed.file": "Ce fichier ne s'ouvre pas : {cause}.",
    "failed.reading": "Le navigateur n'a pas pu lire ce fichier.",
    "failed.save": (
        "Une partie enregistrée ne s'ouvre pas : {cause}. Elle reste dans « Mes parties », où "
        "tu peux l'exporter."
    ),
    "failed.restore": "Restauration incomplète : {cause}. Ce qui était lisible a été repris.",
    "failed.match": "Ce match est trop long pour continuer : avec une partie de plus, {cause}.",
    "failed.entry": "Impossible : {cause}.",
    "failed.copy": "La copie n'a pas marché. Sélectionne le texte pour le copier toi-même.",
    "failed.code": (
        "Pas de code QR : la partie est trop longue pour y tenir, ou la connexion manque. "
        "Envoie le lien ou le fichier."
    ),
    "failed.table": "Les calculs de l'expert n'ont pas pu se charger. La partie continue sans eux.",
    "arrival.older": "Ta partie est plus avancée que celle reçue : rien n'a changé.",
    "arrival.diverged": (
        "Cette partie a pris un autre chemin que la tienne. Les deux sont dans « Mes parties »."
    ),
    "arrival.updated": "Partie mise à jour.",
    "arrival.turns": (
        "{count} tour joué depuis la dernière fois.",
        "{count} tours joués depuis la dernière fois.",
    ),
    "arrival.see": "Voir",
    # The menu and its pages
    "menu.home": "Accueil et nouvelle partie",
    "menu.saved": "Cette partie restera dans « Mes parties ».",
    "seats.title": "Joueurs",
    "seats.about": (
        "Dis qui joue ici et qui joue par lien. Si quelqu'un s'en va, un robot peut finir sa "
        "partie."
    ),
    "seats.unknown": "À choisir",
    "setting.Language": "Langue",
    "setting.Theme": "Thème",
    "setting.Sound": "Sons",
    "setting.Training": "Entraînement",
    "setting.Training_about": (
        "Après un choix coûteux, le coach dit ce qui était mieux. La partie est notée « avec "
        "aide »."
    ),
    "setting.Bots": "Vitesse des robots",
    "setting.Keys": "Raccourcis clavier",
    "setting.Keys_about": (
        "R lancer · 1 à 5 garder un dé · ↑ ↓ choisir une case · Entrée valider · U annuler · H "
        "conseil. Lecteur d'écran : D lit les dés, S la feuille, T les totaux."
    ),
    "value.auto": "Auto",
    "value.fr": "Français",
    "value.en": "English",
    "value.light": "Clair",
    "value.dark": "Sombre",
    "value.on": "Oui",
    "value.off": "Non",
    "value.calm": "Normale",
    "value.fast": "Rapide",
    "settings.online": "Le mode hors ligne se prépare quand il y a du réseau.",
    "settings.about": (
        "Tout reste sur cet appareil. Jeu libre et non officiel ; Yahtzee est une marque de Hasbro."
    ),
    "settings.licences": "Licences",
    "install.about": (
        "Sur l'écran d'accueil, le jeu s'ouvre en plein écran et marche sans connexion."
    ),
    "install.iphone": "Sur iPhone ou iPad",
    "install.iphone_1": "Dans Safari, touche le bouton Partager",
    "install.iphone_2": "Choisis « Sur l'écran d'accueil ».",
    "install.iphone_3": "Touche « Ajouter ».",
    "install.iphone_links": (
        "Le jeu installé a ses propres parties et ne reçoit pas les liens de Safari : copie le "
        "lien et colle-le dans « Mes parties »."
    ),
    "install.other": "Sur un autre appareil",
    "install.other_1": (
        "Dans le menu du navigateur, choisis « Installer » ou « Ajouter à l'écran d'accueil »."
    ),
    # Sharing and saves
    "share.about": (
        "Toute la partie tient dans ce lien. Ton ami l'ouvre, joue son tour et te renvoie le sien."
    ),
    "share.to": "Envoyer à {name}",
    "share.about_over": "Toute la partie tient dans ce lien : on peut la revoir tour par tour.",
    "share.about_challenge": (
        "Avec ce lien, ton ami aura les mêmes dés. Il verra ton total, mais pas tes coups avant"
        " d'avoir fini."
    ),
    "share.about_reply": (
        "Avec ce lien, ton ami verra ton score et pourra comparer vos deux parties."
    ),
    "share.link": "Lien de la partie",
    "share.send": "Envoyer le lien",
    "share.copy": "Copier le lien",
    "share.copied": "Copié !",
    "share.code": "Code QR",
    "share.file": "Fichier",
    "share.dare": (
        "J'ai fait {count} point au Yahtzee. Feras-tu mieux avec les mêmes dés ?",
        "J'ai fait {count} points au Yahtzee. Feras-tu mieux avec les mêmes dés ?",
    ),
    "share.look": "Regarde cette partie de Yahtzee !",
    "share.your_turn": "Yahtzee : à {name} de jouer !",
    "games.paste": "Coller un lien reçu",
    "games.open": "Ouvrir",
    "games.backup_about": "Pour restaurer une sauvegarde, ouvre son fichier : rien n'est écrasé.",
    "games.none": "Aucune partie pour l'instant. Elles s'enregistrent toutes seules.",
    "games.playing": "En cours ({count})",
    "games.finished": "Terminées ({count})",
    "games.unreadable": "Illisibles ({count})",
    "games.export": "Ne s'ouvre pas : {cause}. Touche pour l'exporter.",
    "games.others": ("et {count} autre", "et {count} autres"),
    "games.more": "Voir plus",
    "games.delete": "Supprimer la partie : {game}",
    "games.deleted": ("Partie supprimée.", "{count} parties supprimées."),
    "restore.title": "Sauvegarde",
    "restore.working": "Restauration en cours…",
    "restore.done": "Restauration terminée.",
    "restore.new": ("{count} partie ajoutée", "{count} parties ajoutées"),
    "restore.updated": ("{count} partie mise à jour", "{count} parties mises à jour"),
    "restore.same": ("{count} partie déjà là", "{count} parties déjà là"),
    "restore.unreadable": (
        "{count} partie illisible, gardée telle quelle",
        "{count} parties illisibles, gardées telles quelles",
    ),
    "replay.title": "Revoir la partie",
    "replay.previous": "Tour précédent",
    "replay.next": "Tour suivant",
    "replay.roll": "Lancer {number}",
    "replay.kept": "garde {faces}",
    "replay.entry": "Saisie {number} sur {count}",
    "replay.sheets": "Les feuilles à ce moment",
    "sheets.title": "Feuilles à imprimer",
    "sheets.game": "Cette partie",
    "sheets.blank": "Vierge",
    "sheets.box": "Case",
    "sheets.name": "Nom",
    "sheets.bonus": "35 dès 63 points en haut",
    "sheets.extra": "100 par Yahtzee de plus",
    # Matches
    "new_match.title": "Match",
    "new_match.about": "On enchaîne les parties. Le premier à {count} victoires remporte le match.",
    "new_match.players": "Avec {names}. Les joueurs se choisissent sur l'accueil.",
    "new_match.too_many": "Un match se joue à {limit} au plus. Retire des joueurs sur l'accueil.",
    "new_match.target": "Nombre de victoires",
    "new_match.begin": "Commencer le match",
    "standing.title": "Tout le match",
    "standing.caption": ("Match en {count} victoire", "Match en {count} victoires"),
    "standing.game": "Partie",
    "standing.wins": "Victoires",
    "standing.sheets": "Feuilles",
    "standing.replay": "Revoir",
    "standing.review": "Analyser",
    # The score pad
    "pad.prompt": "Lance tes vrais dés, puis touche la case à remplir.",
    "pad.correct": (
        "{box} corrigé pour {name} : {count} point.",
        "{box} corrigé pour {name} : {count} points.",
    ),
    "pad.erase": "{box} effacé pour {name}.",
    "pad.dice": "Saisir mes dés",
    "pad.changed": "Le bloc vient de changer dans un autre onglet. Vérifie, puis recommence.",
    "pad.extra": "Un Yahtzee de plus ?",
    "pad.empty": "Effacer cette case",
    "real_dice.title": "Les dés {of_name}",
    "real_dice.about": "Touche les cinq faces que tu as obtenues.",
    "real_dice.take_back": "Retirer le dernier dé",
    "real_dice.rolls": "Lancers restants",
    "real_dice.aside": "Touche, en haut, les dés que tu avais mis de côté : ils sont bloqués.",
    "real_dice.write": "Touche une case pour la remplir",
    # Challenges
    "challenge.from": "{name} te défie !",
    "challenge.daily": "Défi du {date}",
    "challenge.target": ("{count} point à battre", "{count} points à battre"),
    "challenge.namesake": "{name} (rival)",
    "challenge.rival": "À battre : {name}",
    "challenge.about_new": (
        "Joue ta partie, puis envoie le lien : ton ami aura les mêmes dés. Seuls vos choix "
        "feront la différence."
    ),
    "challenge.about_daily": (
        "Aujourd'hui, tout le monde a les mêmes dés. Seul ton premier essai compte."
    ),
    "challenge.about_retry": "Tu as déjà joué ces dés : cet essai ne compte pas.",
    "challenge.about_received": (
        "Tu as les mêmes dés. Ses coups restent cachés jusqu'à la fin de ta partie."
    ),
    "challenge.friendly": (
        "Défi amical : le code qui fixe les dés est dans le lien, alors on se fait confiance !"
    ),
    "challenge.ahead": (
        "{count} point de plus que {name} !",
        "{count} points de plus que {name} !",
    ),
    "challenge.behind": (
        "{count} point de moins que {name}.",
        "{count} points de moins que {name}.",
    ),
    "challenge.level": "Autant que {name} !",
    "challenge.name": "Ton nom",
    "challenge.go": "C'est parti !",
    "compare.title": "Comparer",
    "compare.caption": "Tour par tour, avec les mêmes dés",
    "compare.round": "Tour",
    "compare.total": "Total",
    "compare.expert": "Expert",
    "compare.retry": "nouvel essai",
    "compare.points": ("{count} point", "{count} points"),
    "compare.key": (
        "À chaque tour : 🟩 plus que l'expert, 🟨 autant, ⬜ moins. Ce texte ne dévoile aucun dé."
    ),
    "compare.send": "Envoyer",
    "compare.copy": "Copier le texte",
}
