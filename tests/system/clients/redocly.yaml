# Redocly's recommended rules, with every warning as an error.
extends: [recommended-strict]
telemetry: "off"
rules:
  no-path-trailing-slash: "off" # Django's convention, and released paths never change.
  operation-4xx-response: "off" # The catalog's routes take no input and no token.
  no-unused-components: "off" # It misses those that only `x-variants` refers to.
