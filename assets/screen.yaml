# A screen key: the cat sat before an unevenly lit green screen. Fur, glass and
# the blur of wings come out partly clear, with no settings.
size: [1280, 720]
layers:
  - image: lake.png

  - image: studio.jpg
    key: screen                # finds the screen's colour and its light
