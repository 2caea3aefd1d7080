TYPES:
  Item:
    playbook: Karakter kitapçığı
playbook:
  tooFew: "{count} tane seçiliyor, ama listede yalnızca {total} tane var."
  notBoth: "“{first}” ya da “{second}” kullan, ikisini birden değil."
  values: "Her nitelik için bir tane olmak üzere {min} ile {max} arasında {count} değer gerekir."
  chooseCount: "{what}: tekrar etmeden {count} tane seç."
  chooseSet: "Karakter kitapçığının nitelik dizilerinden birini seç."
  shareOut: "{values} değerlerini şu niteliklere dağıt: {attributes}."
  noAttributes: "Bu karakter kitapçığında dağıtılacak nitelik değeri yok."
  plus: "Niteliklere eklenecek ek puan: {count}."
  tooHigh: "“{id}” niteliği en çok {max} olabilir."
  noMove: "“{id}” hamlesi bu dünyada yok."
  noGear: "“{id}” teçhizat seçiminde sıralar 0 ile {last} arasındadır; {at} yok."
  hasOne: "{name} zaten bir karakter kitapçığına sahip: {playbook}."
  otherGame: "{name}, “{playbook}” kitapçığının ait olduğu kural setinin karakteri değil."
  notYours: "{name} karakterine yalnızca sahibi kitapçık verebilir."
  gained: "Kazanıldı: {item}"
  lost: "Kaybedildi: {item}"
