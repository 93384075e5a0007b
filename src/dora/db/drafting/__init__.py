"""A first assistant file, drafted from an operator's spreadsheets."""
