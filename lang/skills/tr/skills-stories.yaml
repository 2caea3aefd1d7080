selfTest:
  will: İrade bir başarı satın alır, geri alınca iade edilir
  request: İstenen atış kendi kartında yanıtlanır
  journalLink: Günlükteki bağlantı seçili piyon için zar atar
  storedLink: Tablodan çekilen gizli bağlantı zorluğunu saklamaz
