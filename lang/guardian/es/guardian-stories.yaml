selfTest:
  chain: Una persecución del Guardián pide más tiradas, deja estados y se deshace
