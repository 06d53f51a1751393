"""What an organiser may change in a battle, and how play goes on afterwards."""
