// Package cache keeps work done for one frame for the frames that follow.
// Its keys name immutable things, so entries are evicted but never invalid.
package cache

import (
	"cmp"
	"maps"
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

	entries   map[K]*entry[V]
	frame     uint64
	all, busy int // bytes held, and bytes used in this frame
}

type entry[V any] struct {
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
		e = &entry[V]{value: value, bytes: bytes + overhead}
		if c.entries == nil {
			c.entries = map[K]*entry[V]{}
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
		oldestFirst := slices.SortedFunc(maps.Keys(c.entries), func(a, b K) int {
			return cmp.Compare(c.entries[a].lastUsed, c.entries[b].lastUsed)
		})
		// Going well below the budget spreads the sort over many frames.
		for _, key := range oldestFirst {
			if c.all-c.busy <= idleBudget*3/4 {
				break
			}
			c.evict(key)
		}
	}
	c.frame++
	c.busy = 0
}

// Clear evicts everything.
func (c *Cache[K, V]) Clear() {
	for key := range c.entries {
		c.evict(key)
	}
	c.busy = 0
}

func (c *Cache[K, V]) evict(key K) {
	e := c.entries[key]
	c.all -= e.bytes
	delete(c.entries, key)
	if c.Evicted != nil {
		c.Evicted(e.value)
	}
}
