sheet:
  new:
    conveyance: Nova montura ou vehículo
