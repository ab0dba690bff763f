//go:build cgo && !headless

package window

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

typedef void (*handler)(const char *, int, const char *, int, const char *, ...);

static void ignore(const char *file, int line, const char *function, int code, const char *format, ...) {}

static void quieten(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_NOW); // kept open, or the handler would go with it
	int (*set)(handler) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : 0;
	if (set) set(ignore);
}
*/
import "C"

import "sync"

// quietenSound stops ALSA from printing a page of complaints where there is no card.
var quietenSound = sync.OnceFunc(func() { C.quieten() })
