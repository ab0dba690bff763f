# Frosted glass. The view is drawn twice: sharp, and then blurred through a mask
# that is a pane with rounded corners.
size: [1280, 720]
duration: 10
x-balloon: &balloon {image: balloons.png, key: magenta, anchor: center}
x-card: &card
  size: [520, 300]
  radius: 40
  at: {0: [90, 110], 5: [560, 200], 10: [90, 110], ease: true}
layers:
  - &view
    layers:                        # a group
      - image: lake.png
      - {<<: *balloon, crop: [280, 0, 140, 180], at: {0: [640, 130], 5: [420, 200], 10: [640, 130], ease: true}}
      - {<<: *balloon, crop: [0, 0, 280, 360], at: {0: [860, 300], 5: [1060, 250], 10: [860, 300], ease: true}}

  - <<: *view
    blur: 14
    saturation: 1.3
    tint: "#dcc0d4"                # smoked, so that white can be read on it
    mask: {<<: *card, color: white}
    shadow: {blur: 20, offset: [0, 14], color: "#10103866"}

  - <<: *card                      # what is written on the glass
    background: "#ffffff24"
    layers:
      - {text: Mirror Lake, font_size: 36, at: [44, 36]}
      - {text: 14°, font_size: 140, at: [36, 72]}
      - {text: Light winds until noon, font_size: 24, at: [44, 234]}
      - {image: weather.png, sheet: [128, 128], cell: 1, at: [350, 84]}
