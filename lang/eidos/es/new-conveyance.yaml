sheet:
  new:
    conveyance: Nueva montura o vehículo
