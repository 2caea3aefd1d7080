type: Actor
documents:
  - id: eidos.xela
    type: traveller
    system: { species: xenteCativa, eido: rockyCliffs, besideSea: true, travel: foot }
  - id: eidos.breo
    type: traveller
    system: { species: oestrimio, eido: gorseCliffs, travel: foot }
  - id: eidos.uxia
    type: traveller
    system: { species: mouro, eido: gorseCliffs, travel: mount, animals: [{ kind: horse, modifier: 1 }] }
    items: [eidos.horse]
    uses: { conveyance: eidos.horse }
  - id: eidos.roi
    type: traveller
    system: { species: carcaman, eido: calmCoast, travel: boat }
    items: [eidos.dorna]
    uses: { conveyance: eidos.dorna }
  - id: eidos.sabela
    type: traveller
    system: { species: solino, eido: otherLand, travel: cart }
    items: [eidos.oxCart]
    uses: { conveyance: eidos.oxCart }
  - id: eidos.anton
    type: traveller
    system: { species: rabuso, eido: otherLand, travel: foot, animals: [{ kind: boar, modifier: 1 }] }
    items: [eidos.boar]
  - id: eidos.iria
    type: traveller
    system: { species: almuiuz, eido: rockyCliffs, travel: mount, animals: [{ kind: eagle, modifier: 1 }] }
    items: [eidos.eagle]
    uses: { conveyance: eidos.eagle }
  - id: eidos.nerea
    type: traveller
    system: { species: marino, eido: openSea, travel: swimming, animals: [{ kind: dolphin, modifier: 2 }] }
    items: [eidos.dolphin]
