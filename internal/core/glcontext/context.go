// Package glcontext makes OpenGL contexts that show no window, and links
// programs in them. Linux has EGL for that; other systems get a hidden window.
//
// A context is current on the thread that opened it, so callers lock their
// goroutine to its thread first, or leave that to a Thread.
package glcontext
