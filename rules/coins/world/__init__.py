"""Before play, and around it: the world's questions, bonds, names, and sharing the QM's work."""
