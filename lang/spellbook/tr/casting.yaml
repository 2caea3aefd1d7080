dialog:
  unmemorised: "{spell} (ezberde değil)"
rest:
  read: Büyü kitabında işaretlediğin, ezberlenecek büyüler
  memorise: "Ezberle: {spells}"
  memoriseNone: Hiçbir şey ezberleme
objection:
  unmemorised: "{item} ezberde değil."
  busy: "{item}, son kartı bitmeden yeniden yapılamaz."
  domain: "{name} bu büyüyü yazamaz: {domain} onun alanlarından biri değil."
  limit: "{name} en çok {limit} büyü ezberleyebilir, {count} değil."
refusal:
  noSpell: "{name} kitabında böyle bir büyü taşımıyor."
