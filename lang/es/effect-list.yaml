effectList:
  title: Efectos activos
  new: Nuevo efecto
  none: Sin efectos.
  enabled: Activado
  from: De {source}
  askDelete: ¿Eliminar «{name}» de {item}? No se puede deshacer.
  changedBy: "Modificado por: {effects}"
  locked: "Esto viene de un efecto activo: {effects}. Desactívalo o edítalo primero."
  held: "Un efecto activo impide que quede como pediste: {effects}."
  stateEnded: «{effect}» ya no causa {state}. Sigue en la lista de Efectos activos.
  inactive:
    disabled: Desactivado
    expired: Caducado
    suppressed: Suspendido
  change:
    add: "{label} + {value}"
    subtract: "{label} − {value}"
    multiply: "{label} ×{value}"
    override: "{label} = {value}"
    upgrade: "{label} como mínimo {value}"
    downgrade: "{label} como máximo {value}"
    custom: "{label}: {value}"
