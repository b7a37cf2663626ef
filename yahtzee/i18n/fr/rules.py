"""French words: the rules page."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from yahtzee.i18n import Catalogue

WORDS: "Catalogue" = {
    "guide.goal": "Le but",
    "guide.step_1": "1. Lance",
    "guide.step_2": "2. Garde, relance",
    "guide.step_3": "3. Marque",
    "guide.goal_1": (
        "Chacun remplit les 13 cases de sa feuille avec cinq dés, une case par tour. À la fin, "
        "le plus gros total gagne."
    ),
    "guide.goal_2": (
        "Pour savoir qui commence, chacun lance un dé : le plus fort joue en premier. On peut "
        "aussi jouer seul, ou faire un match en plusieurs parties."
    ),
    "guide.turn": "À ton tour",
    "guide.turn_1": "Lance les cinq dés. Tu peux t'arrêter là, ou relancer jusqu'à deux fois.",
    "guide.turn_2": (
        "Avant de relancer, mets de côté les dés qui te plaisent. Tant que tu n'as pas relancé,"
        " tu peux changer d'avis."
    ),
    "guide.turn_3": (
        "Un dé mis de côté pour le deuxième lancer est bloqué : il reste de côté pour le troisième."
    ),
    "guide.turn_4": (
        "Pour finir, remplis une case libre, celle que tu veux. Si tes dés ne conviennent pas, "
        "elle vaut 0."
    ),
    "guide.boxes": "Les cases",
    "guide.boxes_1": (
        "En haut, des As aux Six, on additionne seulement les dés qui montrent ce chiffre."
    ),
    "guide.boxes_2": "En bas, il faut réussir une figure. La Chance accepte tous les dés.",
    "guide.bonuses": "Les primes",
    "guide.bonuses_1": (
        "Avec 63 points ou plus en haut, tu gagnes 35 points. Trois dés de chaque chiffre font "
        "tout juste 63 : ta feuille te dit si tu es en avance ou en retard."
    ),
    "guide.bonuses_2": (
        "Si ta case Yahtzee contient 50, chaque tour fini sur cinq dés pareils rapporte 100 "
        "points, en plus de la case que tu remplis. Pas de prime si elle contient 0."
    ),
    "guide.joker": "Le joker",
    "guide.joker_1": (
        "Cinq dés pareils sont un joker quand ta case Yahtzee est remplie (avec 50 ou 0) et que"
        " la case de leur chiffre l'est aussi."
    ),
    "guide.joker_2": (
        "Un joker vaut un full (25), une petite suite (30) ou une grande suite (40). Les autres"
        " cases comptent comme d'habitude."
    ),
    "guide.versions": "La version américaine",
    "guide.versions_1": "Les dés y sont libres : un dé mis de côté peut être relancé.",
    "guide.versions_2": (
        "Le joker y est imposé : une fois la case Yahtzee remplie, cinq dés pareils vont dans "
        "la case de leur chiffre ; si elle est prise, dans une case du bas ; sinon, pour 0 en "
        "haut. Ces deux options se règlent sur l'accueil."
    ),
    "guide.advice": "Les conseils du livret",
    "guide.advice_1": "Pense à la prime du haut dès les premiers tours.",
    "guide.advice_2": "Un 0 dans les As ne coûte presque rien : un quatrième 5 ou 6 le rattrape.",
    "guide.advice_3": "La Chance est ta roue de secours : garde-la pour la fin.",
    "guide.advice_4": "Dans les derniers tours, sacrifie d'abord le Yahtzee ou la grande suite.",
    "guide.advice_5": "Mais si les autres les ont réussis et que tu es derrière, tente ta chance !",
    "guide.readings": "Notre lecture du livret",
    "guide.readings_1": (
        "Brelan et carré veulent dire « au moins » trois ou quatre dés pareils. Le livret, lui,"
        " décrit les autres dés comme différents."
    ),
    "guide.readings_2": (
        "On prend un 0 en choisissant une case où les dés ne vont pas. Une case où ils vont "
        "donne toujours ses points."
    ),
    "guide.readings_3": (
        "Un joker libre peut servir de 0 en haut à tout moment. Le livret n'en parle que "
        "lorsque le bas est plein."
    ),
    "guide.readings_4": (
        "À égalité pour commencer, les ex æquo relancent. À égalité à la fin, ils gagnent ensemble."
    ),
    "guide.readings_5": (
        "En match, une victoire partagée compte pour chacun, et on continue tant que personne "
        "n'est seul en tête avec assez de victoires."
    ),
}
