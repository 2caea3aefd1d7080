dialog:
  noParty: Grup olmadığı için konumlar ve tempo bilinmiyor. Kart, grup kurmayı önerecek.
clock:
  unnamed: Saat
  full: “{name}” saati doldu.
  noParty: Grup olmadığı için hiçbir saat ilerlemedi.
  makeParty: Grup kur
  tick: Saati ilerlet
