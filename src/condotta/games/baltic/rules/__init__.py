"""The rules, with a folder for each chapter. They use no Django, clock or I/O."""
