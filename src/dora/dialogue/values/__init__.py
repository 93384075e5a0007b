"""Pure parsers. Each reads its whole phrase, or refuses it."""
