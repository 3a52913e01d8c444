"""Dendrita as an LTI 1.3 Advantage tool.

`calls`, `keys`, `tokens`, `registration`, `deep_links` and `services` load the libraries for HTTP
and cryptography. The other modules import them at their first use, so that the site starts without.
"""
