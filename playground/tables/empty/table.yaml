# A new world, which greets its GM.
scene: false
