package main

import "runtime"

//nolint:gochecknoinits // Only a lock taken this early keeps main on the first thread.
func init() { runtime.LockOSThread() }
