selfTest:
  chain: A Guardián chase calls for more rolls, leaves states and is undone
