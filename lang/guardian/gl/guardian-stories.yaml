selfTest:
  chain: Unha persecución do Guardián pide máis tiradas, deixa estados e desfaise
