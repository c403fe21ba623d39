"""The fault drill: see docs/drill.md. It is not part of the installed package."""
