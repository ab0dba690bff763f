# An AND mask. The penguins are stored on black and are partly black themselves,
# so no key could tell them from their backdrop. A silhouette can.
size: [1280, 720]
layers:
  - image: aurora.png

  - image: penguins.png          # ORed into the hole that the mask leaves
    and_mask: penguins_mask.png  # ANDed first: black cuts, white keeps the scene
    at: [264, 222]
