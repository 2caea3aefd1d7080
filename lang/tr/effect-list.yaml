effectList:
  title: Aktif etkiler
  new: Yeni etki
  none: Etki yok.
  enabled: Açık
  from: "Kaynak: {source}"
  askDelete: “{name}”, {item} üzerinden silinsin mi? Bu geri alınamaz.
  changedBy: "Değiştiren: {effects}"
  locked: "Bu, bir aktif etkiden geliyor: {effects}. Önce onu kapat ya da düzenle."
  held: "Bir aktif etki bunun istediğin değere gelmesini engelliyor: {effects}."
  stateEnded: “{effect}” artık {state} durumunu vermiyor. Aktif etkiler listesinde duruyor.
  inactive:
    disabled: Kapalı
    expired: Süresi doldu
    suppressed: Askıda
  change:
    add: "{label} + {value}"
    subtract: "{label} − {value}"
    multiply: "{label} ×{value}"
    override: "{label} = {value}"
    upgrade: "{label} en az {value}"
    downgrade: "{label} en çok {value}"
    custom: "{label}: {value}"
