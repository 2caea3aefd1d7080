connection:
  reload: Bu sekmenin bağlantısı koptu ve bazı değişiklikleri kaçırdı. Kartların ilerleyebilmesi için sayfayı yenile.
  outOfDate: "{user} bağlantısını kaybetti ve bazı değişiklikleri kaçırdı. Sayfayı yenilediğinde bu kart ilerleyebilir."
