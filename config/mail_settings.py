"""The part of the settings that sends e-mail."""
