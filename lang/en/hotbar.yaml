hotbar:
  locked: The hotbar is locked. Unlock it first.
