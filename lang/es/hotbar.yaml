hotbar:
  locked: La barra de macros está bloqueada. Desbloquéala primero.
