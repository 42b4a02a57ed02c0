"""Definitions to rules: extraction, role alignment and core verbs (Mostafazadeh and Allen 2015)."""
