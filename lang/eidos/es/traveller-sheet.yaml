TYPES:
  Actor:
    traveller: Viajero
  Item:
    conveyance: Montura o vehículo
traveller:
  species: Especie
  eido: Tipo de Eido
  way: Forma de viajar
  besideSea: Junto al mar
  lar: En un Lar
  inUse: En uso
  noRide: Nada propio
  takeTurn: Jugar el turno
  turnOf: "{name}: jugar el turno"
  callAccident: Provocar un accidente
  mend: Cambiar a «{way}»
  outlook: Un accidente aquí
  losesMount: "Probabilidad de perder la montura: {chance}. Si se pierde:"
  withControl: Estas cifras incluyen la posibilidad de conservar la montura.
  noDamage: No se tira daño.
  wounds: Heridas
  immobile: Inmóvil
  conveyances: Monturas y vehículos
  animals: Modificadores con animales
  animalsHint: Se suman a la tirada para controlar una montura de ese tipo.
  animal: Animal
  draught: Animal de tiro
  modifier: Modificador
  listed: «{animal}» ya está en la lista. Cambia allí su modificador.
  flies: Vuela
  kindLabel: Tipo
  kind:
    mount: Montura
    boat: Embarcación
    submarine: Submarino
    cart: Carro
