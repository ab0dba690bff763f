//go:build !cgo

package backend

import "errors"

func cardCopyRate(int) (float64, error) { return 0, errors.ErrUnsupported }
