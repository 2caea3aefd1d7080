api:
  missingKind: "Bunun için “{kind}” etkisi gerekiyor, ama etkin modüllerin hiçbiri onu sağlamıyor."
  missingFeature: "Bunun için “{name}” gerekiyor, ancak etkin modüllerin hiçbiri onu sağlamıyor."
  brokenKind: "“{kind}” etkisi kendi modülünde hata verdi: {cause}"
  noOwnRoll: "{name} için kendine ait bir zar yok. Hamlelerinden ya da eşyalarından birini kullan."
  noRollable: "{name} için “{id}” kimlikli atılacak bir şey yok."
holdup:
  module: "Bu, etkin olmayan bir modülü veya kural setini bekliyor."
