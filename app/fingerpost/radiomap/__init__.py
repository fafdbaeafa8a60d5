"""What each AP should sound like in each cell of a site, and how likely a scan is there.

`radio_map.RadioMap` is the map that serving, training and drift share, and `likelihood` has its
formula. `fitting` makes one from a survey's `signals`, with `gaussian_process`; those three need
SciPy, so serving must not import them.

Only Wi-Fi is mapped. Another kind of reading needs a model of its own beside `WifiLikelihood`, and
a term in `RadioMap.log_likelihood`.
"""
