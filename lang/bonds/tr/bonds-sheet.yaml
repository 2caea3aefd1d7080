sheet:
  bonds: Bağlar
  bondWith: Kimi anıyor
  namesInText: Cümlede adı geçen
  namesFound: "Cümlede: {names}"
  gone: Artık olmayan biri
  new:
    bond: Yeni bağ
  todo:
    bond: Başka bir karakteri anan bir bağ yaz.
