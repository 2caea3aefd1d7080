selfTest:
  melee: Corpo a corpo admite unha escolla, dana unha soa ficha sen vincular e desfaise
  harm: O dano directo aplícase, menos a armadura
  buttons: A folla, o diálogo e os botóns da tarxeta danan a ficha marcada como obxectivo
  statuses: Un estado ten icona na ficha, e un monstro a 0 queda como derrotado
  effects: A bonificación dun efecto activo desaparece co efecto
  popout: Unha tarxeta en xanela á parte segue o seu actor e os seus propios cambios
