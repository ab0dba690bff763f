# Additive particles. One white spark is tinted for each row of a table, and
# where sparks overlap their light adds up.
size: [1280, 720]
duration: 7
layers:
  - image: harbour.png

  - &sky
    size: [1280, 560]              # a group: all the sparks, down to the waterline
    blend: add
    layers:
      - image: sparks.png
        sheet: [48, 128]
        anchor: [24, 24]
        instances: fireworks.csv   # id, t, x, y, rotate, scale, opacity, cell, tint
        blend: add

  - {<<: *sky, blur: 6}            # the same again, blurred, is their glow

  - <<: *sky                       # and upside down, their reflection
    anchor: bottom-left
    at: [0, 560]
    scale: [1, -0.3]
    blur: 2
    opacity: 0.6
