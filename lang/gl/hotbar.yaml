hotbar:
  locked: A barra de macros está bloqueada. Desbloquéaa primeiro.
