//go:build cgo

package glcontext

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

// libEGL is loaded at run time, so that the program starts without it.
static void *(*procAddress)(const char *);

static int loadEGL(void) {
	void *library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_GLOBAL);
	procAddress = library ? dlsym(library, "eglGetProcAddress") : NULL;
	return procAddress != NULL;
}

static void *lookUp(const char *name) { return procAddress(name); }

#define EGL(name, type, ...) ((type (*)(__VA_ARGS__))procAddress("egl" #name))

enum {
	NONE = 0x3038, OPENGL_ES_API = 0x30A0, OPENGL_API = 0x30A2, PLATFORM_DEVICE = 0x313F, PLATFORM_SURFACELESS = 0x31DD,
	MAJOR_VERSION = 0x3098, MINOR_VERSION = 0x30FB, PROFILE_MASK = 0x30FD, CORE_PROFILE = 1,
	DRM_DEVICE_FILE = 0x3233, DEVICE_UUID = 0x9597,
};

static int lastError(void) { return EGL(GetError, int32_t, void)(); }

static int listDevices(void **devices, int room) {
	int32_t count = 0;
	if (procAddress("eglQueryDevicesEXT")) EGL(QueryDevicesEXT, unsigned, int32_t, void **, int32_t *)(room, devices, &count);
	return count;
}

static const char *deviceFile(void *device) {
	if (!device || !procAddress("eglQueryDeviceStringEXT")) return NULL;
	return EGL(QueryDeviceStringEXT, const char *, void *, int32_t)(device, DRM_DEVICE_FILE);
}

static void deviceUUID(uint8_t *id) {
	((void (*)(unsigned, unsigned, uint8_t *))procAddress("glGetUnsignedBytei_vEXT"))(DEVICE_UUID, 0, id);
}

static void *openDisplay(void *device) {
	if (!procAddress("eglGetPlatformDisplayEXT")) return NULL;
	void *display = EGL(GetPlatformDisplayEXT, void *, unsigned, void *, const int32_t *)(
		device ? PLATFORM_DEVICE : PLATFORM_SURFACELESS, device, NULL);
	return display && EGL(Initialize, unsigned, void *, int32_t *, int32_t *)(display, NULL, NULL) ? display : NULL;
}

// Each thread chooses between OpenGL and OpenGL ES.
static int bindAPI(bool es) { return EGL(BindAPI, unsigned, unsigned)(es ? OPENGL_ES_API : OPENGL_API); }

static void *createContext(void *display, void *shared, bool es, int major, int minor) {
	const int32_t attributes[] = {MAJOR_VERSION, major, MINOR_VERSION, minor, es ? NONE : PROFILE_MASK, CORE_PROFILE, NONE};
	if (!bindAPI(es)) return NULL;
	return EGL(CreateContext, void *, void *, void *, void *, const int32_t *)(display, NULL, shared, attributes);
}

static int makeCurrent(void *display, void *context) {
	return EGL(MakeCurrent, unsigned, void *, void *, void *, void *)(display, NULL, NULL, context);
}

static void destroyContext(void *display, void *context) {
	makeCurrent(display, NULL);
	EGL(DestroyContext, unsigned, void *, void *)(display, context);
	EGL(ReleaseThread, unsigned, void)();
}

// This is all that go-gl needs of libGL, and only for a program's own gl.Init.
// Loading the real one late lets a program start on a machine without libGL.
__attribute__((weak, visibility("hidden"))) void *glXGetProcAddress(const char *name) {
	void *library = dlopen("libGL.so.1", RTLD_LAZY | RTLD_GLOBAL);
	void *(*real)(const char *) = library ? dlsym(library, "glXGetProcAddressARB") : NULL;
	return real ? real(name) : NULL;
}
*/
import "C"

import (
	"errors"
	"fmt"
	"sync"
	"unsafe"

	"example.com/glview/internal/core/glversion"
)

const remedy = "install a GPU driver or, on Debian and Ubuntu, libegl1, libegl-mesa0 and libgl1-mesa-dri"

// devices loads EGL. A nil device stands for Mesa's surfaceless platform.
var devices = sync.OnceValues(func() ([]unsafe.Pointer, error) {
	if C.loadEGL() == 0 {
		return nil, errors.New("libEGL.so.1 is missing: " + remedy)
	}
	found := make([]unsafe.Pointer, 64)
	return found[:max(C.listDevices(&found[0], C.int(len(found))), 1)], nil
})

// Count returns the number of devices.
func Count() (int, error) {
	all, err := devices()
	return len(all), err
}

// Node returns the DRM file of a device below [Count], or "" if it has none.
func Node(device int) string {
	all, err := devices()
	if err != nil {
		return ""
	}
	return C.GoString(C.deviceFile(all[device]))
}

// UUID identifies the card of the current context, which [Open] made, as tools
// such as nvidia-smi do. It is "" if the driver does not tell.
func UUID() string {
	if !HasExtension("GL_EXT_memory_object") {
		return ""
	}
	var id [16]byte
	C.deviceUUID((*C.uint8_t)(&id[0]))
	if Err() != nil { // Mesa names the extension on OpenGL ES 3.1, but lacks the function
		return ""
	}
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}

// A Context is of the first version in [glversion.Wanted] that the driver has.
type Context struct {
	display, context unsafe.Pointer
	es               bool
}

// Open makes a context on a device below [Count], current on this thread.
func Open(device int) (*Context, error) {
	all, err := devices()
	if err != nil {
		return nil, err
	}
	// The display is never terminated: all contexts on a device share it.
	c := &Context{display: C.openDisplay(all[device])}
	if c.display == nil {
		return nil, fmt.Errorf("EGL has no working driver (error %#x): %s", C.lastError(), remedy)
	}
	if err := c.create(nil); err != nil {
		return nil, err
	}
	if err := c.makeCurrent(); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *Context) create(shared unsafe.Pointer) error {
	for _, v := range glversion.Wanted {
		c.context, c.es = C.createContext(c.display, shared, C.bool(v.ES), C.int(v.Major), C.int(v.Minor)), v.ES
		if c.context != nil {
			return nil
		}
	}
	return fmt.Errorf("the driver offers neither OpenGL 3.3 nor OpenGL ES 3.1 (EGL error %#x): %s", C.lastError(), remedy)
}

func (c *Context) makeCurrent() error {
	if C.bindAPI(C.bool(c.es)) == 0 || C.makeCurrent(c.display, c.context) == 0 {
		return fmt.Errorf("the driver cannot draw without a window (EGL error %#x)", C.lastError())
	}
	return nil
}

// share makes a context that shares objects with c, and is not yet current.
func (c *Context) share() (*Context, error) {
	defer C.bindAPI(C.bool(c.es))
	other := &Context{display: c.display}
	return other, other.create(c.context)
}

// ProcAddress finds an OpenGL function.
func (*Context) ProcAddress(name string) unsafe.Pointer {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	return C.lookUp(text)
}

// Close destroys the context, on the thread that opened it.
func (c *Context) Close() { C.destroyContext(c.display, c.context) }
