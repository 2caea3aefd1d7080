selfTest:
  accident: Un accidente deixa unha barca á deriva, e a quenda seguinte pérdea
  table: Unha táboa tírase e sae no chat
  tableSheet: A folla dunha táboa de dano amosa as filas do mundo
