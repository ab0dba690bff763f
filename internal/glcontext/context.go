// Package glcontext makes OpenGL contexts that need no window.
//
// A context is current on the thread that opened it, so callers lock their
// goroutine to its thread first.
package glcontext
