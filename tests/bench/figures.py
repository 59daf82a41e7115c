"""How timings are summed up."""

import math
from statistics import median


def median_ms(seconds):
    return round(median(seconds) * 1000, 2)


def p99_ms(seconds):
    return round(sorted(seconds)[math.ceil(len(seconds) * 0.99) - 1] * 1000, 2)


def ratio(seconds, usual):
    return round(median(seconds) / median(usual), 2)
