names:
  someone: Biri
  behind: "{name} ({actor})"
  setting:
    name: İsim etiketi görünmeyen adları gizle
    hint: Oyuncular, isim etiketini göremedikleri her token için “Biri” yazısını görür. Gizlenmiş ve gizli tokenların adı hiçbir zaman gösterilmez.
  severalSelected: Birden fazla {actor} tokenı seçili. Yalnızca eyleme geçecek olanı seç.
  noneSelected: Hiçbir {actor} tokenı seçili değil, bu yüzden aktörün kendisi eyleme geçiyor. Başına gelenler bağlı olmayan tokenlarını da etkiler.
