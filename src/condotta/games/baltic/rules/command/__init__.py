"""The turn: cards, orders and movement."""
