selfTest:
  will: A Vontade compra un éxito, e ao desfacer recupérase
  request: Unha tirada pedida respóndese na súa tarxeta
  journalLink: Unha ligazón dun diario tira pola ficha seleccionada
  storedLink: Unha ligazón oculta tirada dunha táboa non garda a súa dificultade
