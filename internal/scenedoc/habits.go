package scenedoc

import (
	"slices"
	"strings"
)

// A habit is a key that other programs have, and what a scene has in its place.
type habit struct {
	names  string
	on     kinds
	advice string
}

func habits() []habit {
	return []habit{
		{"video clip movie photo picture logo file src source path", anyLayer, "name a picture or a video with `image`, and a sound with `audio`"},
		{"music song voice voiceover narration", anyLayer, "name a sound with `audio`"},
		{"title caption label string words", anyLayer, "give the words with `text`"},
		{"captions subtitle subs srt", anyLayer, "name an SRT or WebVTT file with `subtitles`"},
		{"vars", anyLayer, "declare variables at the top of the scene"},
		{"group children items", anyLayer, "list a group's layers under `layers`"},
		{"image text audio subtitles", anyLayer, "a layer is one thing; start another for this, with `-` or in braces of its own"},

		{"x y pos position location gravity align left top right bottom", shownLayer, "place it with `at`, as in at: [40, 20] or at: bottom-right"},
		{"margin padding offset", placedLayer, "keep it from the edges with `inset`, as in at: bottom-right, inset: 3%"},
		{"size", pictureLayer, "size it with `width`, `height`, `fit` or `scale`"},
		{"size pointsize text_size", textLayer, "size the letters with `font_size`"},
		{"zoom resize", placedLayer, "enlarge it with `scale`"},
		{"angle rotation", placedLayer, "turn it with `rotate`"},
		{"flip mirror hflip vflip", placedLayer, "mirror it with a negative `scale`, as in scale: [-1, 1]"},
		{"alpha transparency", shownLayer, "make it see-through with `opacity`, from 0 to 1"},
		{"mode blend_mode blending", shownLayer, "choose how it is combined with `blend`"},
		{"color", pictureLayer | groupLayer, "colour it with `tint`"},
		{"grayscale greyscale", placedLayer, "take its colour away with saturation: 0"},
		{"border_radius corner_radius corners rounded", placedLayer, "round its corners with `radius`"},
		{"drop_shadow text_shadow box_shadow", placedLayer, "give it a shadow with shadow: true"},
		{"chromakey chroma_key greenscreen green_screen", pictureLayer, "remove a green or blue screen with key: screen"},
		{"background background_color bg", textLayer, "put a colour behind the words with `box`, or behind everything with a layer before this, such as {color: black}"},
		{"background background_color bg", pictureLayer, "put a colour behind it with a layer before this, such as {color: black}"},
		{"stroke border stroke_width", textLayer, "outline the letters with `outline`"},
		{"fill font_color text_color fontcolor", textLayer, "colour the letters with `color`"},
		{"font_family family typeface fontfile font_file bold italic weight font_weight", textLayer, "choose a face with `font`: a file, or an installed family such as DejaVu Sans Bold"},

		{"start begin in delay time", anyLayer, "say when it starts with `from`; `trim` picks a part of a video or sound"},
		{"end stop out to", anyLayer, "say when it ends with `until`; `trim` picks a part of a video or sound"},
		{"duration length", anyLayer, "a layer lasts from its `from` to its `until`, and the scene's `duration` goes at the top level"},
		{"ss seek cut", playedLayer, "pick a part of it with `trim`, as in trim: [2, 10]"},
		{"fade fade_in fade_out fadein fadeout", audioLayer, "fade it with keyframes, as in volume: {0: 0, 1: 1}"},
		{"fade fade_in fade_out fadein fadeout transition dissolve crossfade", shownLayer, "fade it with keyframes, as in opacity: {0: 0, 1: 1}"},
		{"speed", pictureLayer, "play its frames faster or slower, and silently, with `rate` in frames a second"},
		{"mute muted silent", pictureLayer, "silence it with sound: false"},
		{"gain level", playedLayer, "make it louder or softer with `volume`"},
		{"repeat", playedLayer, "repeat it with loop: true"},

		{"width height resolution canvas", wholeScene, "give the canvas a size, as in size: [1920, 1080]"},
		{"rate framerate frame_rate", wholeScene, "give the frames a second with `fps`"},
		{"var variables params parameters", wholeScene, "declare variables under `vars`"},
		{"tracks clips timeline elements", wholeScene, "list what the scene shows under `layers`"},
		{"output out", wholeScene, "a scene does not name its output; remove this key"},
	}
}

func habitAdvice(name string, kind kinds) string {
	for _, h := range habits() {
		if h.on&kind != 0 && slices.Contains(strings.Fields(h.names), name) {
			return h.advice
		}
	}
	return ""
}
