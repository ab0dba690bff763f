// Package window shows a viewer in a GLFW window, and hands it the input.
//
// A frame takes three steps to the screen: a renderer composites it, a display mode
// turns the canvas into premultiplied tiles, and the tiles are laid on a copy of
// the screen. Each step redoes only the regions that changed, which is what lets
// a software OpenGL keep up.
//
// Builds without cgo, or with the headless tag, have no window.
package window

// useRender is the remedy wherever there can be no window.
const useRender = "draw to a file with 'glview render INPUT -o out.png'"
