activeEffect:
  heldValue: "{name}: bir etkin etki bu değeri {value} olarak tutuyor. Değiştirmek için etkiyi devre dışı bırak."
  notMarked: "{name}: yenilgi işareti değiştirilemedi. {cause}"
