// Package cache keeps work done for one frame for the frames that follow.
// Its keys name immutable things, so entries are evicted but never invalid.
package cache

import (
	"cmp"
	"slices"
)

// idleBudget is how many bytes are kept that the last frame did not use.
// What it did use is always kept, so a large scene never thrashes, and a video,
// whose pictures are each used once, does not pile up.
const idleBudget = 64 << 20

// overhead is roughly what an entry costs beside its value.
const overhead = 256

// A Cache is ready to use as its zero value. It is for one goroutine at a time.
type Cache[K comparable, V any] struct {
	Evicted func(V) // unless nil, is given each value that is dropped

	entries   map[K]*entry[K, V]
	frame     uint64
	all, busy int // bytes held, and bytes used in this frame
}

type entry[K, V any] struct {
	key      K
	value    V
	bytes    int
	lastUsed uint64
}

// Get returns the value for key. If there is none it calls build, which
// returns the value and the bytes that it and the key keep alive.
func (c *Cache[K, V]) Get(key K, build func() (V, int)) V {
	e, found := c.entries[key]
	if !found {
		value, bytes := build()
		e = &entry[K, V]{key: key, value: value, bytes: bytes + overhead}
		if c.entries == nil {
			c.entries = map[K]*entry[K, V]{}
		}
		c.entries[key] = e
		c.all += e.bytes
	}
	if !found || e.lastUsed != c.frame {
		e.lastUsed = c.frame
		c.busy += e.bytes
	}
	return e.value
}

// EndFrame evicts the entries idle for longest, if there are too many.
func (c *Cache[K, V]) EndFrame() {
	if c.all-c.busy > idleBudget {
		c.evictOldest()
	}
	c.frame++
	c.busy = 0
}

// evictOldest goes well below the budget, which spreads its sort over many frames.
func (c *Cache[K, V]) evictOldest() {
	idle := make([]*entry[K, V], 0, len(c.entries))
	for _, e := range c.entries {
		if e.lastUsed != c.frame {
			idle = append(idle, e)
		}
	}
	slices.SortFunc(idle, func(a, b *entry[K, V]) int { return cmp.Compare(a.lastUsed, b.lastUsed) })
	for _, e := range idle {
		if c.all-c.busy <= idleBudget*3/4 {
			break
		}
		c.evict(e)
	}
}

// Clear evicts everything.
func (c *Cache[K, V]) Clear() {
	for _, e := range c.entries {
		c.evict(e)
	}
	c.busy = 0
}

func (c *Cache[K, V]) evict(e *entry[K, V]) {
	c.all -= e.bytes
	delete(c.entries, e.key)
	if c.Evicted != nil {
		c.Evicted(e.value)
	}
}
