moveGear:
  moved: "{item} pasa de {giver} a {taker}."
  notYours: "{item} queda onde está, porque a folla que o ten non é túa. Pídelle ao DX que o mova."
  failed: Non se puido pasar {item} de {giver} a {taker}. {reason}
  contested: Outra persoa colleu {item} de {giver} ao mesmo tempo. Comproba que cantidade ten {taker}.
