effectList:
  title: Efectos activos
  new: Novo efecto
  none: Sen efectos.
  enabled: Activado
  from: De {source}
  askDelete: Eliminar «{name}» de {item}? Non se pode desfacer.
  changedBy: "Modificado por: {effects}"
  locked: "Isto vén dun efecto activo: {effects}. Desactívao ou edítao primeiro."
  held: "Un efecto activo impide que quede como pediches: {effects}."
  stateEnded: «{effect}» xa non causa {state}. Segue na lista de Efectos activos.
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
