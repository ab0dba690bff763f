package main

import (
	"fmt"
	"runtime"

	"example.com/glview/internal/job/backend"
)

// version is what --version prints after the program's name.
func version() string {
	return fmt.Sprintf("%s (%s, %s/%s)", backend.Version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
