package cache

import (
	"sync"
	"weak"
)

// Shared is a value that is built when it is first asked for, and lasts for as
// long as anything points to it. Its zero value is ready for any goroutine.
type Shared[T any] struct {
	mu    sync.Mutex
	value weak.Pointer[T]
}

// Get returns the value. If there is none it calls build, while others wait.
func (s *Shared[T]) Get(build func() (*T, error)) (*T, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if value := s.value.Value(); value != nil {
		return value, nil
	}
	value, err := build()
	s.value = weak.Make(value)
	return value, err
}
