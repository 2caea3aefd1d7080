TYPES:
  Actor:
    traveller: Viaxeiro
  Item:
    conveyance: Montura ou vehículo
traveller:
  species: Especie
  eido: Tipo de Eido
  way: Xeito de viaxar
  besideSea: Á beira do mar
  lar: Nun Lar
  inUse: En uso
  noRide: Nada propio
  takeTurn: Xogar a quenda
  turnOf: "{name}: xogar a quenda"
  callAccident: Provocar un accidente
  mend: Cambiar a «{way}»
  outlook: Un accidente aquí
  losesMount: "Probabilidade de perder a montura: {chance}. Se se perde:"
  withControl: Estas cifras inclúen a posibilidade de conservar a montura.
  noDamage: Non se tira dano.
  wounds: Feridas
  immobile: Inmóbil
  conveyances: Monturas e vehículos
  animals: Modificadores con animais
  animalsHint: Súmanse á tirada para controlar unha montura dese tipo.
  animal: Animal
  draught: Animal de tiro
  modifier: Modificador
  listed: «{animal}» xa está na lista. Cambia alí o seu modificador.
  flies: Voa
  kindLabel: Tipo
  kind:
    mount: Montura
    boat: Embarcación
    submarine: Submarino
    cart: Carro
