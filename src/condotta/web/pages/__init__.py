"""The front page, game creation, rules, devices, photographs and errors."""
