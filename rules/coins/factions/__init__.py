"""The QM's own game, played between adventures. Players learn only what is published or revealed."""
