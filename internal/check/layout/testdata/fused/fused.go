// Package fused is what the search for fused instructions must find.
package fused

func MultiplyAdd(a, b, c float64) float64 { return a*b + c }
