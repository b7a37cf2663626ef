"""The averages of optimal play. Written by `make tables`: do not edit."""

FIGURES = {
    "locked free": (
        252.387795,  # total
        0.670563,  # upper bonus rate
        0.329528,  # Yahtzee rate
        9.157689,  # Yahtzee bonuses
        1.882707,  # ones
        5.246308,  # twos
        8.505199,  # threes
        12.109203,  # fours
        15.635381,  # fives
        19.113799,  # sixes
        21.634426,  # three_of_a_kind
        12.639945,  # four_of_a_kind
        22.669580,  # full_house
        29.481119,  # small_straight
        32.231728,  # large_straight
        16.476420,  # yahtzee
        22.134586,  # chance
    ),
    "locked forced": (
        252.385985,  # total
        0.670602,  # upper bonus rate
        0.329538,  # Yahtzee rate
        9.157499,  # Yahtzee bonuses
        1.882933,  # ones
        5.246775,  # twos
        8.505720,  # threes
        12.110533,  # fours
        15.636928,  # fives
        19.115857,  # sixes
        21.633505,  # three_of_a_kind
        12.632988,  # four_of_a_kind
        22.669457,  # full_house
        29.480975,  # small_straight
        32.231537,  # large_straight
        16.476916,  # yahtzee
        22.133300,  # chance
    ),
    "unlocked free": (
        254.589609,  # total
        0.681181,  # upper bonus rate
        0.337366,  # Yahtzee rate
        9.580106,  # Yahtzee bonuses
        1.881285,  # ones
        5.282452,  # twos
        8.569289,  # threes
        12.158285,  # fours
        15.687384,  # fives
        19.188556,  # sixes
        21.661461,  # three_of_a_kind
        13.097707,  # four_of_a_kind
        22.591801,  # full_house
        29.461211,  # small_straight
        32.711323,  # large_straight
        16.868276,  # yahtzee
        22.009140,  # chance
    ),
    "unlocked forced": (
        254.587729,  # total
        0.681222,  # upper bonus rate
        0.337371,  # Yahtzee rate
        9.580117,  # Yahtzee bonuses
        1.881651,  # ones
        5.282802,  # twos
        8.569766,  # threes
        12.159483,  # fours
        15.688640,  # fives
        19.190346,  # sixes
        21.660481,  # three_of_a_kind
        13.091900,  # four_of_a_kind
        22.591606,  # full_house
        29.461074,  # small_straight
        32.711133,  # large_straight
        16.868554,  # yahtzee
        22.007406,  # chance
    ),
    "yams": (
        211.532551,  # total
        0.680064,  # upper bonus rate
        0.288557,  # Yahtzee rate
        0.000000,  # Yahtzee bonuses
        1.708628,  # ones
        5.009651,  # twos
        8.357425,  # threes
        12.116900,  # fours
        15.727934,  # fives
        19.439238,  # sixes
        15.243824,  # three_of_a_kind
        7.578290,  # four_of_a_kind
        23.252615,  # full_house
        14.986185,  # small_straight
        27.827114,  # large_straight
        14.427856,  # yahtzee
        22.054649,  # chance
    ),
    "kniffel": (
        245.870775,  # total
        0.689777,  # upper bonus rate
        0.317875,  # Yahtzee rate
        0.000000,  # Yahtzee bonuses
        1.823050,  # ones
        5.246574,  # twos
        8.565289,  # threes
        12.191897,  # fours
        15.743345,  # fives
        19.292619,  # sixes
        22.230004,  # three_of_a_kind
        13.037765,  # four_of_a_kind
        22.864684,  # full_house
        29.533885,  # small_straight
        33.041582,  # large_straight
        15.893767,  # yahtzee
        22.264118,  # chance
    ),
    "yatzy": (
        248.439989,  # total
        0.898065,  # upper bonus rate
        0.388397,  # Yahtzee rate
        0.000000,  # Yahtzee bonuses
        2.178883,  # ones
        5.665564,  # twos
        9.289869,  # threes
        12.800364,  # fours
        16.243129,  # fives
        19.972706,  # sixes
        11.185207,  # one_pair
        19.385719,  # two_pairs
        15.503963,  # three_of_a_kind
        13.667436,  # four_of_a_kind
        3.945100,  # small_straight
        9.728283,  # large_straight
        21.460476,  # full_house
        23.090172,  # chance
        19.419873,  # yahtzee
    ),
}
