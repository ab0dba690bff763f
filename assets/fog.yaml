# Fog from a depth picture. The valley is painted in clear air; all the mist is
# the second layer.
size: [1280, 720]
layers:
  - image: valley.png

  - fog: exp2                # clear nearby, then thick; try exp, or linear with start and end
    color: "#f6e6d0"
    density: 1.7
    depth: valley_depth.png  # black is near and white is far; invert: true swaps them
