"""The version. What was derived from saved statements by another version is derived again."""

VERSION = "0.2.0"
