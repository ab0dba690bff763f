# A grey mask: one picture is solid, open and glass in different places.
size: [1280, 720]
layers:
  - image: garden.png

  - color: "#58b8e8"       # a layer of plain colour tints the closed half
    at: [250, 70]
    size: [390, 520]
    opacity: 0.12

  - image: room.png
    mask: room_mask.png    # white is the frame, black the open half, grey the glass
