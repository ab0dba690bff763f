# A slide show. A dissolve is keyframed opacity: each picture fades in over the
# one before, and the last fades out to show the first again.
size: [1280, 720]
duration: 12
x-caption: &caption {font_size: 40, color: white, anchor: left, at: [48, 680]}
layers:
  - image: lake.png

  - image: trail.png
    opacity: {2: 0, 3: 1}                # keyframes, as seconds: value
    until: 6                             # hidden by then, so it can go

  - image: garden.png
    opacity: {5: 0, 6: 1}
    until: 9

  - image: aurora.png
    opacity: {8: 0, 9: 1, 11: 1, 12: 0}  # in, and out

  - color: "#101830"                     # a dark band keeps the captions legible
    size: [1280, 80]
    at: bottom
    opacity: 0.88

  - {<<: *caption, text: Sunrise on the lake, opacity: {2: 1, 2.5: 0, 11.5: 0, 12: 1}}
  - {<<: *caption, text: Золотая осень, opacity: {2.5: 0, 3: 1, 5: 1, 5.5: 0}}
  - {<<: *caption, text: The garden in May, opacity: {5.5: 0, 6: 1, 8: 1, 8.5: 0}}
  - {<<: *caption, text: Southern lights, opacity: {8.5: 0, 9: 1, 11: 1, 11.5: 0}}
