"""French words: why something was refused."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Catalogue

WORDS: "Catalogue" = {
    "refusal.line": "ligne {line}, {cause}",
    "refusal.unknown_move": "« {move} » n'est ni un lancer de cinq dés ni une case",
    "refusal.bad_face": "« {move} » contient une face qui n'existe pas : un dé va de 1 à 6",
    "refusal.game_over": "la partie est déjà terminée",
    "refusal.first_roll_partial": "le premier lancer d'un tour se fait avec les cinq dés",
    "refusal.fourth_roll": "un tour compte trois lancers au plus",
    "refusal.empty_roll": "il faut lancer au moins un dé",
    "refusal.die_locked": "le dé {place} a été mis de côté, il est donc bloqué",
    "refusal.box_before_roll": "il faut lancer les dés avant de remplir une case",
    "refusal.box_filled": "la case {box} est déjà remplie",
    "refusal.joker_forced": "le joker imposé ne permet pas la case {box}",
    "refusal.off_seed": "« {move} » n'est pas ce que donnent les dés de ce défi",
    "refusal.unknown_entry": "« {move} » n'est pas une ligne de bloc de score",
    "refusal.impossible_points": "cinq dés ne peuvent pas faire {points} dans la case {box} ici",
    "refusal.box_open": "la case {box} est vide, il n'y a rien à corriger",
    "refusal.breaks_entry": (
        "le {points} inscrit plus tard dans la case {box} deviendrait impossible"
    ),
    "refusal.too_many_corrections": "un bloc de score accepte {limit} corrections au plus",
    "refusal.no_players": "il n'y a aucun joueur",
    "refusal.too_many_players": "il y a plus de {limit} joueurs",
    "refusal.empty_name": "un joueur n'a pas de nom",
    "refusal.long_name": "un nom dépasse {limit} caractères",
    "refusal.bad_name": "un nom contient un caractère impossible à afficher",
    "refusal.bad_start": "le tirage du premier joueur ne correspond pas aux joueurs",
    "refusal.conflict": "« {key} » ne va pas avec le reste de cette partie",
    "refusal.game_unfinished": "une partie commence avant la fin de la précédente",
    "refusal.match_over": "le match est déjà terminé",
    "refusal.too_big": "son contenu dépasse {limit} ko",
    "refusal.not_a_record": "ce n'est pas une partie enregistrée, qui commence par « Yahtzee 1 »",
    "refusal.newer_version": (
        "son format ({version}) vient d'une version plus récente : mets le jeu à jour"
    ),
    "refusal.unknown_key": "« {key} » n'est pas un en-tête connu",
    "refusal.repeated_key": "« {key} » apparaît deux fois",
    "refusal.misplaced_key": "« {key} » n'est pas permis à cet endroit",
    "refusal.bad_value": "« {value} » n'est pas une valeur possible pour « {key} »",
    "refusal.turn_unfinished": "ce tour n'a pas de case, et pourtant la partie continue",
    "refusal.turn_overrun": "« {move} » suit la case qui termine le tour",
    "refusal.not_a_link": "ce n'est pas le lien d'une partie",
    "refusal.damaged_link": "il a été coupé ou modifié en route. Demande qu'on te le renvoie",
    "refusal.damaged_save": "cet enregistrement est abîmé",
    "refusal.damaged_backup": "cette sauvegarde a été coupée ou modifiée",
}
