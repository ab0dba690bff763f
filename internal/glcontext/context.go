// Package glcontext makes OpenGL contexts that need no window, and links
// programs in them.
//
// A context is current on the thread that opened it, so callers lock their
// goroutine to its thread first, or leave that to a Thread.
package glcontext
